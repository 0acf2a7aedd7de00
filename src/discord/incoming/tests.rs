use serde_json::json;

use super::{interaction::ChatKind, *};

#[test]
fn a_message_needs_only_its_own_fields_and_knows_what_it_replies_to() {
    let mut message = json!({
        "id": "1", "channel_id": "2", "type": 19, "content": "\"yes\"", "mentions": null,
        "author": { "id": "3", "bot": null, "avatar_decoration_data": { "sku_id": null } },
        "referenced_message": {
            "author": { "id": "9", "bot": true },
            "components": [{ "components": [{ "custom_id": "first" }, { "custom_id": "second" }] }],
        },
    });
    let json = message.to_string();
    let read: IncomingMessage = serde_json::from_str(&json).unwrap();
    assert!(read.is_typed_by_a_member() && read.content == "\"yes\"");
    let offer = read.replied_to().unwrap();
    assert!(offer.is_by(MemberId(9)) && !offer.is_by(MemberId(3)));
    assert_eq!(offer.custom_ids().next(), Some("first"));

    for unreadable in [json!(null), json!({ "author": 7 })] {
        message["referenced_message"] = unreadable;
        let json = message.to_string();
        assert!(serde_json::from_str::<IncomingMessage>(&json).unwrap().replied_to().is_none());
    }
}

#[test]
fn an_interaction_says_where_it_is_and_in_which_language() {
    for (context, owners, place, brought_by) in [
        (0, json!({ "0": "5", "1": "3" }), ChatKind::Server, None),
        (0, json!({ "1": "3" }), ChatKind::Server, Some(MemberId(3))),
        (1, json!({ "0": "0" }), ChatKind::WithTheBot, None),
        (2, json!({ "1": "4" }), ChatKind::PrivateChat, Some(MemberId(4))),
    ] {
        let json = json!({
            "id": "1", "application_id": "9", "token": "t", "channel_id": "2", "type": 3,
            "data": { "custom_id": "x" }, "user": { "id": "3" }, "locale": "fr", "guild_locale": "de",
            "context": context, "authorizing_integration_owners": owners,
        })
        .to_string();
        let read: Interaction = serde_json::from_str(&json).unwrap();
        assert_eq!((read.context(), read.brought_by()), (Some(place), brought_by));
        assert_eq!((read.locale, read.guild_locale), (Some("fr"), Some("de")));
    }
}
