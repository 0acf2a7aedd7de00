//! The files that go with a message.

use reqwest::{
    RequestBuilder,
    header::CONTENT_LENGTH,
    multipart::{Form, Part},
};
use serde::Serialize;

use crate::view::PostedFile;

/// A message that lists its files. An empty list takes the old files off an updated message.
#[derive(Serialize)]
pub(in crate::discord) struct WithFiles<'a, T> {
    #[serde(flatten)]
    message: T,
    attachments: Vec<Listed<'a>>,
}

#[derive(Serialize)]
struct Listed<'a> {
    /// The part of the form that has the file's bytes.
    id: String,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

impl<'a, T> WithFiles<'a, T> {
    pub fn new(message: T, files: &'a [PostedFile]) -> Self {
        let listed = files.iter().enumerate().map(|(part, file)| Listed {
            id: part.to_string(),
            filename: file.name,
            description: file.description.as_deref(),
        });
        Self { message, attachments: listed.collect() }
    }
}

/// serenity's own form would give every file the number 0.
pub(super) fn form(files: &[PostedFile], json: String) -> reqwest::Result<Form> {
    let mut form = Form::new();
    for (number, file) in files.iter().enumerate() {
        let kind = mime_guess::from_path(file.name).first_or_octet_stream();
        let part =
            Part::bytes(file.bytes.to_vec()).file_name(file.name).mime_str(kind.essence_str())?;
        form = form.part(format!("files[{number}]"), part);
    }
    Ok(form.text("payload_json", json))
}

/// Takes a request that serenity has built with no body, and so with a length of 0.
pub(super) fn attach(form: Form, request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
    let (client, request) = request.build_split();
    let mut request = request?;
    request.headers_mut().remove(CONTENT_LENGTH);
    Ok(RequestBuilder::from_parts(client, request).multipart(form))
}
