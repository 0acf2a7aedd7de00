//! A file that goes with a message.

use serde::Serialize;
use serenity::{
    all::CreateAttachment,
    http::{Multipart, MultipartUpload},
};

use crate::view::Post;

#[derive(Clone, Copy, Serialize)]
pub(in crate::discord) struct Upload<'a> {
    /// Its ending decides the media type.
    #[serde(rename = "filename")]
    pub name: &'a str,
    #[serde(skip)]
    pub bytes: &'a [u8],
    /// A picture's alt text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<&'a str>,
}

/// A message that lists its file. An empty list takes the old file off an updated message.
#[derive(Serialize)]
pub(in crate::discord) struct WithUpload<'a, T> {
    #[serde(flatten)]
    message: T,
    attachments: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    /// Says which part of the form has its bytes.
    id: &'static str,
    #[serde(flatten)]
    upload: Upload<'a>,
}

impl<'a> Upload<'a> {
    pub fn of(post: &'a Post) -> Option<Self> {
        let file = post.file.as_ref()?;
        Some(Self { name: file.name, bytes: &file.bytes, description: file.description.as_deref() })
    }

    pub(super) fn into_form(self, json: String) -> Multipart {
        let file = CreateAttachment::bytes(self.bytes, self.name);
        Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(json),
        }
    }
}

impl<'a, T> WithUpload<'a, T> {
    pub fn new(message: T, upload: Option<Upload<'a>>) -> Self {
        let listed = upload.map(|upload| Listed { id: "0", upload });
        Self { message, attachments: listed.into_iter().collect() }
    }
}
