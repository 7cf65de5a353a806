// Hexadecimal and base64. Model weights are hexadecimal, so that goes 16 bytes at a time with SSE2;
// the portable loops take what is left.
#include "support/coding.h"

#ifdef __SSE2__
#include <emmintrin.h>

enum { BLOCK = sizeof(__m128i) };

// Sets the top bit of each byte that is above `most`.
static __m128i flag_above(__m128i values, char most) {
  return _mm_adds_epu8(values, _mm_set1_epi8((char)(INT8_MAX - most)));
}

// Turns 16 digits into 8 values of 16 bits, and flags lanes of `faults` for what is not a digit.
static __m128i decode_digits(const char *text, __m128i *faults) {
  __m128i characters = _mm_loadu_si128((const __m128i *)text);
  __m128i digit = _mm_sub_epi8(characters, _mm_set1_epi8('0'));
  __m128i letter = _mm_sub_epi8(_mm_or_si128(characters, _mm_set1_epi8(0x20)), _mm_set1_epi8('a'));
  *faults = _mm_or_si128(*faults, _mm_and_si128(flag_above(digit, 9), flag_above(letter, 5)));
  __m128i values = _mm_min_epu8(digit, _mm_add_epi8(letter, _mm_set1_epi8(10)));
  // The first digit of a pair moves up 12 bits, to lie above the second.
  return _mm_srli_epi16(_mm_or_si128(_mm_slli_epi16(values, 12), values), 8);
}

// Returns how many bytes it wrote. It stops before a block that holds anything but digits.
static size_t decode_blocks(const char *text, unsigned char *bytes, size_t size) {
  size_t done = 0;
  for (; size - done >= BLOCK; done += BLOCK) {
    __m128i faults = _mm_setzero_si128();
    __m128i first = decode_digits(text + 2 * done, &faults);
    __m128i second = decode_digits(text + 2 * done + BLOCK, &faults);
    if (_mm_movemask_epi8(faults))
      break;
    _mm_storeu_si128((__m128i *)(bytes + done), _mm_packus_epi16(first, second));
  }
  return done;
}

static void encode_digits(char *text, __m128i values) {
  __m128i letters = _mm_cmpgt_epi8(values, _mm_set1_epi8(9));
  __m128i gap = _mm_and_si128(letters, _mm_set1_epi8('A' - '9' - 1));
  _mm_storeu_si128((__m128i *)text, _mm_add_epi8(_mm_add_epi8(values, _mm_set1_epi8('0')), gap));
}

// Returns how many bytes it read.
static size_t encode_blocks(char *text, const unsigned char *bytes, size_t size) {
  size_t done = 0;
  for (; size - done >= BLOCK; done += BLOCK) {
    __m128i block = _mm_loadu_si128((const __m128i *)(bytes + done));
    __m128i high = _mm_and_si128(_mm_srli_epi16(block, 4), _mm_set1_epi8(0xF));
    __m128i low = _mm_and_si128(block, _mm_set1_epi8(0xF));
    encode_digits(text + 2 * done, _mm_unpacklo_epi8(high, low));
    encode_digits(text + 2 * done + BLOCK, _mm_unpackhi_epi8(high, low));
  }
  return done;
}
#else
#define decode_blocks(text, bytes, size) 0
#define encode_blocks(text, bytes, size) 0
#endif

bool hex_decode(String digits, void *bytes) {
  unsigned char *out = bytes;
  size_t size = digits.size / 2;
  for (size_t i = decode_blocks(digits.data, out, size); i < size; i++) {
    int high = hex_digit_value(digits.data[2 * i]), low = hex_digit_value(digits.data[2 * i + 1]);
    if (high < 0 || low < 0)
      return false;
    out[i] = (unsigned char)(high << 4 | low);
  }
  return digits.size % 2 == 0;
}

void hex_encode(Buffer *out, const void *bytes, size_t size) {
  static const char digits[] = "0123456789ABCDEF";
  const unsigned char *in = bytes;
  char *text = buffer_reserve(out, 2 * size);
  for (size_t i = encode_blocks(text, in, size); i < size; i++) {
    text[2 * i] = digits[in[i] >> 4];
    text[2 * i + 1] = digits[in[i] & 0xF];
  }
  out->size += 2 * size;
}

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int base64_digit_value(char c) {
  const char *found = memchr(base64_digits, c, sizeof base64_digits - 1);
  return found ? (int)(found - base64_digits) : -1;
}

bool base64_decode(Buffer *out, String text, size_t *fault) {
  *fault = text.size;
  if (text.size % 4)
    return false;
  size_t padding = string_ends_with(text, "==") ? 2 : string_ends_with(text, "=");
  unsigned bits = 0, bit_count = 0;
  for (size_t i = 0; i < text.size - padding; i++) {
    int value = base64_digit_value(text.data[i]);
    if (value < 0) {
      *fault = i;
      return false;
    }
    bits = bits << 6 | (unsigned)value;
    bit_count += 6;
    if (bit_count >= 8) {
      bit_count -= 8;
      buffer_append_char(out, (char)(bits >> bit_count));
    }
  }
  return true;
}

void base64_encode(Buffer *out, const void *bytes, size_t size) {
  const unsigned char *in = bytes;
  for (size_t i = 0; i < size; i += 3) {
    size_t taken = size - i < 3 ? size - i : 3;
    unsigned bits = 0;
    for (size_t j = 0; j < 3; j++)
      bits = bits << 8 | (j < taken ? in[i + j] : 0);
    for (size_t j = 0; j < 4; j++)
      buffer_append_char(out, j <= taken ? base64_digits[bits >> (18 - 6 * j) & 0x3F] : '=');
  }
}
