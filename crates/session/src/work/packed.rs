//! Jobs and findings cross to a Web Worker as postcard's bytes. Reading and writing each of their
//! types as JSON would add 3 KB to the page's download.

use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    postcard::to_allocvec(value).map_err(S::Error::custom)?.serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    postcard::from_bytes(&Vec::deserialize(from)?).map_err(D::Error::custom)
}
