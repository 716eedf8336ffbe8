const gbk = new TextDecoder('gbk');

/** Chinese Windows writes this where Japanese Windows writes CP932. Bytes that mean nothing become U+FFFD. */
export function decodeGbk(bytes: Uint8Array): string {
  return gbk.decode(bytes);
}
