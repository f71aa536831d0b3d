// The device's camera, as a source of frames for the live view.

import { canvasIsHonest } from './shrink.js';

// At this size a 16×16 grid that fills the frame has cells over 40 pixels wide.
const LONGEST_SIDE = 1024;
const QUALITY = 0.8;
const WANTED = { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 960 }, resizeMode: 'none' }; // or the browser would crop to that shape

const TROUBLES = {
  NotAllowedError: 'The camera is not allowed. Allow it in the browser’s settings for this site, or close this view and take a photo.',
  NotFoundError: 'This device has no camera to give.',
  NotReadableError: 'The camera could not be started. Another program may be using it.',
};

// Before it has the user's permission, a browser still tells whether there is one.
export async function hasCamera() {
  const devices = await navigator.mediaDevices?.enumerateDevices().catch(() => []);
  return Boolean(devices?.some(({ kind }) => kind === 'videoinput'));
}

export class Camera {
  canvas = document.createElement('canvas'); // holds the frame that was taken last

  constructor(video) {
    this.video = video;
  }

  // Shows the camera in the video until the signal is aborted.
  async start(signal) {
    if (!canvasIsHonest()) throw new Error('This browser scrambles what the page takes from the camera. Allow it canvas data, or take a photo.');
    const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED }).catch((error) => {
      throw new Error(TROUBLES[error.name] ?? TROUBLES.NotReadableError);
    });
    const stop = () => stream.getTracks().forEach((track) => track.stop());
    if (signal.aborted) stop(); // while the browser was asking
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      stop();
      this.video.srcObject = null;
    });
    this.video.srcObject = stream;
    await this.video.play();
  }

  // A call or another app mutes the camera of an iPhone, and its last frame then stays.
  get isMuted() {
    return this.video.srcObject.getVideoTracks().some((track) => track.muted);
  }

  // Returns the present frame, as a picture of a game.
  take() {
    const { video, canvas } = this;
    if (!video.srcObject.active) throw new Error('The camera has stopped.');
    const scale = Math.min(LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight), 1);
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    Object.assign(canvas, { width, height }).getContext('2d').drawImage(video, 0, 0, width, height);
    return { href: canvas.toDataURL('image/jpeg', QUALITY), width, height, page: 0 }; // toBlob may wait seconds for an idle moment
  }
}
