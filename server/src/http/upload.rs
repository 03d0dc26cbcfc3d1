//! Reads the bodies of sync requests, which can be large, and shares the server among their senders.

use super::limit::subscriber;
use crate::{MAX_BODY_BYTES, Refusal};
use axum::body::{Body, HttpBody};
use peg_solitaire::store::sync::MAX_UPLOAD_BYTES;
use std::collections::HashMap;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// For a page of progress from a slow phone.
const UPLOAD_WAIT: Duration = Duration::from_secs(30);
/// What all large uploads may hold in memory at once.
const MOST_WAITING_BYTES: usize = 8 << 20;
/// A client's other requests wait for these. So it cannot fill that memory, nor put a whole
/// minute's uploads between a score and the disk.
const MOST_AT_ONCE: usize = 4;

pub(super) struct Uploads {
    memory: Arc<Semaphore>,
    /// Of the clients that have a request under way.
    turns: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

/// A request's turn and memory. Keep it until the work on the request is done.
pub(super) struct Share {
    _turn: OwnedSemaphorePermit,
    memory: OwnedSemaphorePermit,
}

impl Default for Uploads {
    fn default() -> Self {
        Self { memory: Arc::new(Semaphore::new(MOST_WAITING_BYTES)), turns: Mutex::default() }
    }
}

impl Uploads {
    pub async fn read(&self, client: IpAddr, body: Body) -> Result<(Vec<u8>, Share), Refusal> {
        let read = async {
            let turn = self.turns_of(client).acquire_owned().await.ok();
            let share = turn.zip(self.claim(0)).map(|(_turn, memory)| Share { _turn, memory });
            self.read_frames(body, share).await
        };
        timeout(UPLOAD_WAIT, read).await.map_err(|_| Refusal::Timeout)?
    }

    /// For a request that is refused. Closing on an unread body can cost the client the answer.
    pub async fn discard(&self, body: Body) {
        let _ = timeout(UPLOAD_WAIT, self.read_frames(body, None)).await;
    }

    fn turns_of(&self, client: IpAddr) -> Arc<Semaphore> {
        let mut all = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, turns| turns.strong_count() > 0);
        let known = all.entry(subscriber(client)).or_default();
        let turns = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(MOST_AT_ONCE)));
        *known = Arc::downgrade(&turns);
        turns
    }

    fn claim(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        self.memory.clone().try_acquire_many_owned(bytes as u32).ok()
    }

    /// Claims memory as the bytes come, so that an idle upload holds none. Without a share, or
    /// once memory has run out, it reads on and keeps nothing.
    async fn read_frames(
        &self,
        mut body: Body,
        share: Option<Share>,
    ) -> Result<(Vec<u8>, Share), Refusal> {
        let (mut kept, mut length) = (share.map(|it| (Vec::new(), it)), 0);
        while let Some(frame) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let frame = frame.map_err(|_| Refusal::BadRequest("the body was cut off".into()))?;
            let data = frame.into_data().unwrap_or_default();
            length += data.len();
            if length > 2 * MAX_UPLOAD_BYTES {
                break;
            }
            kept =
                kept.filter(|_| length <= MAX_UPLOAD_BYTES).and_then(|(mut bytes, mut share)| {
                    share.memory.merge(self.claim(if length > MAX_BODY_BYTES {
                        data.len()
                    } else {
                        0
                    })?);
                    bytes.extend_from_slice(&data);
                    Some((bytes, share))
                });
        }
        if length > MAX_UPLOAD_BYTES {
            return Err(Refusal::UploadTooLarge);
        }
        kept.ok_or(Refusal::Unavailable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::task::{Context, Waker};

    #[tokio::test]
    async fn one_client_leaves_room_for_others_and_waits_for_its_own_uploads() {
        let uploads = Uploads::default();
        let send = |address: &str| {
            Box::pin(uploads.read(address.parse().unwrap(), vec![0; MAX_UPLOAD_BYTES].into()))
        };
        let mut under_way = Vec::new();
        for _ in 0..MOST_AT_ONCE {
            under_way.push(send("2001:db8::1").await.unwrap());
        }
        let mut next = send("2001:db8::2");
        assert!(next.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
        assert!(send("192.0.2.1").await.is_ok());
        under_way.pop();
        assert!(next.await.is_ok());
        assert_eq!(uploads.turns.lock().unwrap().values().filter_map(Weak::upgrade).count(), 1);
    }
}
