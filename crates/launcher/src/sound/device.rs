//! Plays through the system's own audio interface, on macOS and Windows.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use game::{Message, message};

use super::synth::Synth;

/// Long enough for a fade to pass through the device's buffer.
const DRAIN: Duration = Duration::from_millis(60);

/// The default output device. It is looked up at each opening, so new headphones are found.
#[derive(Default)]
pub(super) struct Output {
    synth: Arc<Mutex<Synth>>,
    stream: Option<Stream>,
    /// Whether the stream has said that it will play no more.
    is_broken: Arc<AtomicBool>,
}

impl Output {
    /// The device fetches its own samples, so this only decides how soon it is closed.
    pub(super) const FEED_EVERY: Duration = Duration::from_millis(250);

    pub(super) fn with_synth<T>(&mut self, act: impl FnOnce(&mut Synth) -> T) -> T {
        act(&mut self.synth.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Opens the device, unless it is open. One that was unplugged gives way to the new default.
    pub(super) fn feed(&mut self) -> Result<(), Message> {
        if self.is_broken.swap(false, Ordering::Relaxed) {
            self.stream = None;
        }
        if self.stream.is_none() {
            self.stream = Some(self.open()?);
        }
        Ok(())
    }

    /// Fades out and lets the device go.
    pub(super) fn close(&mut self) {
        if self.stream.is_some() && self.with_synth(|synth| synth.is_sounding()) {
            self.with_synth(Synth::hush);
            std::thread::sleep(DRAIN);
        }
        *self = Self::default();
    }

    fn open(&self) -> Result<Stream, Message> {
        let device = cpal::default_host().default_output_device().ok_or_else(|| {
            message!("No sound device was found.", "Nenhum dispositivo de som foi encontrado.")
        })?;
        let config = device.default_output_config().map_err(failure)?;
        let stream = match config.sample_format() {
            SampleFormat::I16 => self.build::<i16>(&device, config.into()),
            SampleFormat::I32 => self.build::<i32>(&device, config.into()),
            _ => self.build::<f32>(&device, config.into()),
        }?;
        stream.play().map_err(failure)?;
        Ok(stream)
    }

    fn build<T>(&self, device: &Device, config: StreamConfig) -> Result<Stream, Message>
    where
        T: SizedSample + FromSample<f32>,
    {
        let (rate, channels) = (config.sample_rate, usize::from(config.channels.max(1)));
        let synth = Arc::clone(&self.synth);
        let fill = move |samples: &mut [T], _: &_| {
            let mut synth = synth.lock().unwrap_or_else(PoisonError::into_inner);
            for frame in samples.chunks_mut(channels) {
                frame.fill(T::from_sample(synth.sample(rate)));
            }
        };
        let is_broken = Arc::clone(&self.is_broken);
        let fail = move |error: cpal::Error| {
            let plays_on = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            is_broken.fetch_or(!plays_on, Ordering::Relaxed);
        };
        device.build_output_stream(config, fill, fail, None).map_err(failure)
    }
}

fn failure(error: impl Display) -> Message {
    message!("The sound device failed: {error}", "O dispositivo de som falhou: {error}")
}
