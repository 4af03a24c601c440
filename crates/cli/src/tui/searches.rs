//! Answering the session's requests in the background.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc::Sender};

use accordion_session::{Request, Worker};

use super::wake::Wake;

pub struct Searches {
    answers: Sender<Wake>,
    running: Vec<(u32, Arc<AtomicBool>)>,
}

impl Searches {
    pub fn new(answers: Sender<Wake>) -> Self {
        Self { answers, running: Vec::new() }
    }

    /// Cancels what is no longer `pending` and starts what is new. Each search has a thread of
    /// its own, so that a hint never queues behind a verdict, and its memory goes when it ends.
    pub fn run(&mut self, requests: Vec<Request>, pending: &[u32]) {
        for (_, cancelled) in self.running.extract_if(.., |(id, _)| !pending.contains(id)) {
            cancelled.store(true, Ordering::Relaxed);
        }
        for request in requests.into_iter().filter(|request| pending.contains(&request.id)) {
            let cancelled = Arc::new(AtomicBool::new(false));
            self.running.push((request.id, Arc::clone(&cancelled)));
            let answers = self.answers.clone();
            std::thread::spawn(move || {
                let answer =
                    Worker::default().answer(&request, &|| cancelled.load(Ordering::Relaxed));
                // Nobody is listening once the game has quit.
                let _ = answers.send(Wake::Answer(answer));
            });
        }
    }
}
