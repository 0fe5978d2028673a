/**
 * Decodes a raw LZMA stream with lc=3, lp=0 and pb=0, as assemble_page.cmake makes of the engine.
 * That is a fifth smaller than with gzip, which is the best that every browser can decode by itself.
 * @param {Uint8Array} packed @param {number} size @returns {Uint8Array}
 */
function unpackLzma(packed, size) {
  // Where each model's chances begin. A length's model has two choices, two trees of 3 bits and one of 8.
  const isMatch = 0, isRepeat = 12, isOlder = 24, isThirdOrOlder = 36, isFourth = 48, isLong = 60;
  const slots = 72, middleBits = 328, lowBits = 456, newLengths = 472, repeatLengths = 748, literals = 1024;
  const chances = new Uint16Array(literals + 8 * 0x300).fill(1024);
  const bytes = new Uint8Array(size);
  // The range decoder. Its two numbers are unsigned, and an array keeps them from becoming floats.
  const coder = Uint32Array.of(-1, new DataView(packed.buffer, packed.byteOffset).getUint32(1), 5);
  const range = 0, code = 1, next = 2;

  function refill() {
    if (coder[range] >>> 24) return;
    coder[range] <<= 8;
    coder[code] = coder[code] << 8 | packed[coder[next]++];
  }

  function bit(model) {
    const chance = chances[model];
    const bound = Math.imul(coder[range] >>> 11, chance);
    const isSet = coder[code] >= bound >>> 0;
    if (isSet) coder[code] -= bound;
    coder[range] = isSet ? coder[range] - bound : bound;
    chances[model] = isSet ? chance - (chance >> 5) : chance + (2048 - chance >> 5);
    refill();
    return isSet ? 1 : 0;
  }

  function evenBit() {
    coder[range] >>>= 1;
    const isSet = coder[code] >= coder[range];
    if (isSet) coder[code] -= coder[range];
    refill();
    return isSet ? 1 : 0;
  }

  function tree(model, count) {
    let node = 1;
    for (let i = 0; i < count; ++i) node = node << 1 | bit(model + node);
    return node - (1 << count);
  }

  function backwardTree(model, count) {
    let value = 0;
    for (let i = 0, node = 1; i < count; ++i) {
      node = node << 1 | bit(model + node);
      value |= (node & 1) << i;
    }
    return value;
  }

  /** @param {number} model @param {number} likely The byte that would have lengthened the last match, or -1. */
  function literal(model, likely) {
    let node = 1;
    for (let place = 7, agrees = likely >= 0; place >= 0; --place) {
      const expected = likely >> place & 1;
      node = node << 1 | bit(model + node + (agrees ? 0x100 << expected : 0));
      agrees = agrees && (node & 1) === expected;
    }
    return node;
  }

  function length(model) {
    if (!bit(model)) return 2 + tree(model + 2, 3);
    return bit(model + 1) ? 18 + tree(model + 18, 8) : 10 + tree(model + 10, 3);
  }

  function distance(count) {
    const slot = tree(slots + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    let value = (2 | slot & 1) << bits;
    if (slot < 14) return value + backwardTree(middleBits + value - slot, bits) + 1;
    for (let place = bits - 1; place >= 4; --place) value |= evenBit() << place;
    return value + backwardTree(lowBits, 4) + 1;
  }

  const recent = [1, 1, 1, 1];
  /** Puts a distance first among the recent ones, in place of that at `index`. */
  function remember(index, value) {
    for (; index > 0; --index) recent[index] = recent[index - 1];
    recent[0] = value;
  }

  // The state sums up the last few packets. Below 7, the last one was a literal.
  let end = 0, state = 0;
  function packet() {
    if (!bit(isMatch + state)) {
      bytes[end] = literal(literals + 0x300 * (end && bytes[end - 1] >> 5), state < 7 ? -1 : bytes[end - recent[0]]);
      ++end;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let count = 1;
    if (!bit(isRepeat + state)) {
      count = length(newLengths);
      remember(3, distance(count));
      state = state < 7 ? 7 : 10;
    } else {
      const index = !bit(isOlder + state) ? 0 : !bit(isThirdOrOlder + state) ? 1 : 2 + bit(isFourth + state);
      remember(index, recent[index]);
      if (index > 0 || bit(isLong + state)) count = length(repeatLengths);
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    }
    for (const back = recent[0]; count > 0; --count, ++end) bytes[end] = bytes[end - back];
  }

  while (end < size) packet();
  return bytes;
}
