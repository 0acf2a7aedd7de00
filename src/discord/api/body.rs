//! What a request carries: a message, and the files that go with it.

use reqwest::{
    RequestBuilder,
    header::{CONTENT_TYPE, HeaderValue},
    multipart::{Form, Part},
};
use serde::Serialize;

use crate::{
    discord::payload::{Envelope, OutgoingMessage},
    lobby::SendError,
    view::{Post, PostedFile, Reply},
};

/// A board with its buttons fits, so that writing one never has to grow the buffer.
const USUAL_JSON_BYTES: usize = 2_048;

pub(in crate::discord) enum Body {
    Empty,
    Json(Vec<u8>),
    Form(Box<Form>),
}

impl Body {
    pub fn new(message: &impl Serialize, files: &[PostedFile]) -> Result<Self, SendError> {
        let write = || {
            let mut json = Vec::with_capacity(USUAL_JSON_BYTES);
            serde_json::to_writer(&mut json, message)?;
            anyhow::Ok(match files {
                [] => Self::Json(json),
                _ => Self::Form(Box::new(form(files, String::from_utf8(json)?)?)),
            })
        };
        write().map_err(|error| SendError::Refused(error.to_string()))
    }

    pub fn of_post(reply: &Reply, post: Post, envelope: Envelope) -> Result<Self, SendError> {
        let message = OutgoingMessage::new(reply, &post, envelope);
        Self::new(&WithFiles::new(message, &post.files), &post.files)
    }

    pub fn put_in(self, request: RequestBuilder) -> RequestBuilder {
        match self {
            Self::Empty => request,
            Self::Json(json) => request
                .header(CONTENT_TYPE, HeaderValue::from_static("application/json"))
                .body(json),
            Self::Form(form) => request.multipart(*form),
        }
    }
}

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
            filename: &file.name,
            description: file.description.as_deref(),
        });
        Self { message, attachments: listed.collect() }
    }
}

/// serenity's own form would give every file the number 0.
fn form(files: &[PostedFile], json: String) -> reqwest::Result<Form> {
    let mut form = Form::new();
    for (number, file) in files.iter().enumerate() {
        let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
        let part = Part::bytes(file.bytes.to_vec())
            .file_name(file.name.clone())
            .mime_str(kind.essence_str())?;
        form = form.part(format!("files[{number}]"), part);
    }
    Ok(form.text("payload_json", json))
}
