// near_miss_strings: calls of the string and memory functions. Each case is one small function,
// followed by its inputs. The wanted results come from the generator's evaluator, and no compiler.
// `optstone generate` writes this file: do not edit it. Most cases are built only with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// MEASURE: 2
// BENCHMARK: 500

// clang-format off
// Cases that need GNU C are under #if, and a case may switch on a truth value.
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wswitch-bool"
// Some helpers serve only the cases under ALL. Nested records are cleared with one pair of braces.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-braces"
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
#define SIGN(order) (((order) > 0) - ((order) < 0))
#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__
#define ENDIAN(little, big) big
#else
#define ENDIAN(little, big) little
#endif
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
// Output is cut short, and strings are compared in vain, on purpose.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wformat"
#pragma GCC diagnostic ignored "-Wformat-overflow"
#pragma GCC diagnostic ignored "-Wformat-security"
#pragma GCC diagnostic ignored "-Wformat-truncation"
#pragma GCC diagnostic ignored "-Wformat-zero-length"
#pragma GCC diagnostic ignored "-Wstring-compare"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })

// Each row of a case's inputs holds the wanted result, a number that chooses what the arrays are
// filled with, and the arguments. A result is the returned value, mixed with the arrays' checksums.
#define HARNESS __attribute__((noinline, cold)) static
enum Element { BOOL, I8, U8, I16, U16, I32, U32, I64, U64, FLOAT, DOUBLE };
struct Array {
  void *start;
  int length;
  enum Element element;
  int letter;
};
struct Case {
  const char *name;
  int number;
  const uint64_t *inputs;
  int rows, columns;
  const uint64_t *palette;
  const struct Array *arrays;
};

static uint64_t Noise(uint64_t n) {
  n = (n % 4096 + 1) * 0x9e3779b97f4a7c15u;
  n = (n ^ n >> 29) * 0xbf58476d1ce4e5b9u;
  return n ^ n >> 32;
}

static uint64_t Datum(const uint64_t *palette, unsigned fill, uint64_t noise) {
  static const uint8_t tiny[] = {0, 0, 0, 1, 1, 1, 2, 3};
  switch (fill % 6) {
  case 0: return noise;
  case 1: return palette[noise & 7];
  case 2: return palette[noise >> 8 & (fill % 12 > 6 ? 63 : 15) ? fill / 6 % 8 : noise & 7];
  case 3: return (noise & 7) - 4;
  case 4: return (noise & 7) * 5;
  default: return tiny[noise & 7];
  }
}

static double Halved(uint64_t datum) { return datum == 1ull << 63 ? NAN : (int8_t)datum / 2.0; }

// The harness reaches the arrays through volatile, so that only the cases are put to the test.
#define AT(type) ((volatile type *)array->start)[i]

HARNESS void Fill(const struct Array *array, const uint64_t *palette, unsigned fill) {
  for (int i = 0; i < array->length; i++) {
    uint64_t datum = Datum(palette, fill, Noise(fill * 61 + array->letter * 517 + i));
    switch (array->element) {
    case BOOL: AT(bool) = datum; break;
    case I8: case U8: AT(uint8_t) = datum; break;
    case I16: case U16: AT(uint16_t) = datum; break;
    case I32: case U32: AT(uint32_t) = datum; break;
    case I64: case U64: AT(uint64_t) = datum; break;
    case FLOAT: AT(float) = Halved(datum); break;
    case DOUBLE: AT(double) = Halved(datum); break;
    }
  }
}

static uint64_t Bits(double real) {
  uint64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return real == real ? bits : 1;
}

HARNESS uint64_t Checksum(const struct Array *array) {
  uint64_t sum = 0;
  for (int i = 0; i < array->length; i++) {
    uint64_t value = 0;
    switch (array->element) {
    case BOOL: case U8: value = AT(uint8_t); break;
    case I8: value = AT(int8_t); break;
    case I16: value = AT(int16_t); break;
    case U16: value = AT(uint16_t); break;
    case I32: value = AT(int32_t); break;
    case U32: value = AT(uint32_t); break;
    case I64: case U64: value = AT(uint64_t); break;
    case FLOAT: value = Bits(AT(float)); break;
    case DOUBLE: value = Bits(AT(double)); break;
    }
    sum += (array->element >= I64 ? value ^ value >> 32 : value) * (Noise(i) | 1);
  }
  return sum;
}

static uint64_t Call(int number, const uint64_t *in);

HARNESS bool Passes(const struct Case *test) {
  for (int row = 0; row < test->rows; row++) {
    const uint64_t *input = test->inputs + row * test->columns;
    for (const struct Array *array = test->arrays; array && array->start; array++)
      Fill(array, test->palette, input[1]);
    uint64_t got = Call(test->number, input + 2);
    for (const struct Array *array = test->arrays; array && array->start; array++)
      got = got * 31 + Checksum(array);
    if (got != input[0]) {
      printf("case %s: got %#llx, wanted %#llx (input %d)\n", test->name, (unsigned long long)got,
             (unsigned long long)input[0], row);
      return false;
    }
  }
  return true;
}

static sigjmp_buf recovery;
static void Recover(int number) { siglongjmp(recovery, number); }

// A case that crashes is named too, and the rest still run.
HARNESS bool Survives(const struct Case *test) {
  switch (sigsetjmp(recovery, 1)) {
  case 0:
    return Passes(test);
  case SIGVTALRM:
    printf("case %s: got a hang, wanted a result\n", test->name);
    return false;
  default:
    printf("case %s: got a crash, wanted a result\n", test->name);
    return false;
  }
}

// The cases are odd on purpose: they mix signs, compare a value with itself and overflow fields.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wall"
#pragma GCC diagnostic ignored "-Wextra"
#pragma GCC diagnostic ignored "-Wabsolute-value"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wshift-count-negative"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"
#pragma GCC diagnostic ignored "-Wshift-negative-value"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wconstant-conversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

uint8_t a12_u8[12];
uint8_t a16_u8[16];
uint8_t a24_u8[24];
uint16_t a32_u16[32];
uint32_t a32_u32[32];
uint8_t a40_u8[40];
int64_t a4_i64[4];
uint8_t a64_u8[64];
uint8_t a8_u8[8];
uint8_t b12_u8[12];
uint8_t b16_u8[16];
uint8_t b24_u8[24];
uint8_t b8_u8[8];
uint8_t g_u8;
uint8_t o16_u8[16];
uint8_t o24_u8[24];
uint16_t o32_u16[32];
uint32_t o32_u32[32];
uint8_t o32_u8[32];
uint8_t o40_u8[40];
uint8_t o48_u8[48];
uint32_t o64_u32[64];
uint8_t o64_u8[64];
uint8_t o96_u8[96];

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_13616770(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + i, 0, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_13616770_inputs[] = {
    0, 0, 0,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_23290966(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + 0, 0, 20);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_23290966_inputs[] = {
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_32052892(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  p[i] = 120;
  if (i != 2)
    memset(p + 0, 0, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_32052892_inputs[] = {
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_41562944(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + 0, 0, 17);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_41562944_inputs[] = {
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_46023206(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + 0, 0, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_46023206_inputs[] = {
    0, 0, 1,
    0, 0, 2,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_65972656(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)malloc((24) * sizeof(uint8_t));
  int32_t t = i != 2;
  if (t)
    memset(p + 0, 0, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[17];
  free(p);
  return r;
}
static const uint64_t string_calls_65972656_inputs[] = {
    0, 0, 1,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_70990783(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  strcpy((char *)(p), (const char *)("abc"));
  if (i != 2)
    memset(p + 0, 0, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_70990783_inputs[] = {
    0, 0, 1,
    0x620000, 0, 2,
    0, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_9225349(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + 0, 1, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_9225349_inputs[] = {
    65793, 0, 1,
    0, 0, 2,
    65793, 0, 3,
    65793, 0, 0,
};
#endif

#if defined ALL
// From the sketch allocation_then_fill.
NOINLINE uint64_t string_calls_93609338(int32_t i) {
  uint8_t *old = (uint8_t *)malloc((24) * sizeof(uint8_t));
  memset(old, 106, 24);
  __asm__ volatile("" : : "r"(old) : "memory");
  free(old);
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  if (i != 2)
    memset(p + 0, i, 24);
  __asm__ volatile("" : : "r"(p) : "memory");
  uint64_t r = p[3] + 256 * p[16] + 0x10000 * p[1];
  free(p);
  return r;
}
static const uint64_t string_calls_93609338_inputs[] = {
    65793, 0, 1,
    0, 0, 2,
    0x30303, 0, 3,
    0, 0, 0,
};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch bounded_append.
NOINLINE uint64_t string_calls_17305359(uint8_t *p, uint64_t n) {
  a12_u8[4] = 0;
  o32_u8[6] = 0;
  __builtin___strncat_chk((char *)(o32_u8), (const char *)(a12_u8), n | 2, __builtin_object_size(o32_u8, 1));
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_17305359_inputs[] = {
    0x2a42f289c023cedb, 146, 3, 6,
    0xa963dbc6c15f8e73, 129, 1, 7,
    0x6d8b6bfc5ab05a38, 47, 2, 3,
    0x9df76b7c62137eaf, 202, 3, 1,
    0xfce6302a61a1e399, 218, 1, 0,
    0x38e4a1dcf8ed2d6b, 7, 1, 7,
    0x732579ffdd18121a, 217, 2, 4,
    0xa793c3dd38d71bf0, 104, 0, 4,
    0x5c8d3367b7126d1a, 78, 1, 4,
    0xf51b80cd1a5ac59e, 135, 2, 3,
    0xe1d759d752abd510, 11, 2, 2,
    0x855d0bf53789026a, 67, 2, 1,
};
static const uint64_t string_calls_17305359_palette[] = {1, 9, 0x8000000000, 6, 6, 1, 0x8000000001, 9};
static const struct Array string_calls_17305359_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch bounded_append.
NOINLINE uint64_t string_calls_18038(uint8_t *p, uint64_t n) {
  a12_u8[4] = 0;
  strcpy((char *)(p), (const char *)("uv"));
  __builtin___strncat_chk((char *)(p), (const char *)("a"), n | 2, __builtin_object_size(p, 1));
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_18038_inputs[] = {
    0xf0ae2259f41a22f4, 92, 2, 6,
    0x41c0797f7bc37802, 12, 0, 3,
    0xc892278bfcd5a06, 87, 0, 1,
    0x88692472363cf82b, 213, 1, 0,
    0x2834646fa3152d48, 218, 1, 6,
    0x8159fe8d61a71e4, 176, 0, 6,
    0xf5bbd1fec71c344f, 208, 3, 6,
    0x20c70485e1f7b58b, 19, 1, 2,
    0x5a5f7db3007c0e0a, 127, 2, 2,
    0x94a0701673e48f19, 63, 2, 2,
    0xc4f810e039b29270, 17, 0, 4,
    0xe97c3c3380455bc, 21, 1, 7,
};
static const uint64_t string_calls_18038_palette[] = {8, -6, 205, -9, 8, 1, 2, 0};
static const struct Array string_calls_18038_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_append.
NOINLINE uint64_t string_calls_6525054(uint8_t *p, uint64_t n) {
  a12_u8[4] = 0;
  strcpy((char *)(p), (const char *)("uv"));
  strncat((char *)(p), (const char *)("abcde"), n | 2);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_6525054_inputs[] = {
    0x93f2007e6881907c, 59, 3, 6,
    0xc0ca0d26618e986a, 162, 1, 0,
    0x7734611d8301250a, 177, 2, 7,
    0x60e8a4fd2306130e, 130, 2, 1,
    0x3a3da783bd61bfc3, 63, 1, 2,
    0x86cbbb293d6817e7, 49, 3, 4,
    0x16b77da746b14c59, 211, 2, 4,
    0x61f75a28aa24dcda, 112, 1, 4,
    0x8033fb2c27639345, 197, 3, 6,
    0xfba11d9b853103bb, 76, 3, 2,
    0x70f7c06911ebfe76, 36, 2, 3,
    0xc7c493f98e9592eb, 230, 0, 5,
};
static const uint64_t string_calls_6525054_palette[] = {-1, -3, 2, 5, 4, -4, 16, 4};
static const struct Array string_calls_6525054_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_copy.
NOINLINE uint64_t string_calls_6360576(uint8_t *p, int32_t n) {
  o24_u8[23] = 0;
  a12_u8[4] = 0;
  strncpy((char *)(p), (const char *)("ab\0cdefgh"), 8);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_6360576_inputs[] = {
    0x62bcf092c9ea1dfc, 145, 2, 3,
    0x746618b04dd8b324, 170, 0, 8,
    0xf924b1e2de4749fb, 85, 0, 0,
    0xf0f6326c7107c414, 167, 1, 8,
    0xccd02b84f29c3317, 57, 0, 0,
    0xf8a7ea3f926b5702, 162, 0, 0,
    0xdae88c13a10c559, 203, 0, 3,
    0xd40749b44c7ac2fd, 230, 1, 1,
    0xfea85495839e56ba, 25, 3, 5,
    0xb8e0fbec4576e3de, 93, 1, 5,
    0x54b75886d83c723c, 187, 3, 8,
    0xa94aa965e2c0b2dc, 48, 1, 4,
};
static const uint64_t string_calls_6360576_palette[] = {0, 71, 7, 70, 1, 0, -4, 5};
static const struct Array string_calls_6360576_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch bounded_copy.
NOINLINE uint64_t string_calls_98304575(uint8_t *p, int32_t n) {
  o24_u8[23] = 0;
  a12_u8[4] = 0;
  __builtin___strncpy_chk((char *)(p), (const char *)(""), 5, __builtin_object_size(p, 1));
  return 0;
}
static const uint64_t string_calls_98304575_inputs[] = {
    0x7926e1d61e3fb794, 163, 2, 6,
    0x731f3ffe24db3306, 97, 3, 0,
    0x274b4144d128d3bd, 191, 0, 0,
    0xa8c5ed2bd869438c, 104, 0, 3,
    0x2c5ae336a0e9d018, 189, 0, 3,
    0x3670935d23739807, 33, 3, 8,
    0x3bdf4ced80cc9902, 101, 2, 8,
    0x7aaeb8ef0399e548, 166, 1, 1,
    0x272920734b35a929, 48, 0, 5,
    0xc0a3340991074224, 83, 1, 4,
    0xf7dbe94322fabe09, 108, 2, 6,
    0x4772b564728a13c1, 58, 2, 8,
};
static const uint64_t string_calls_98304575_palette[] = {6, 0x7ffffffe, 4, 31, 4, -3, 0, 3};
static const struct Array string_calls_98304575_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_length.
NOINLINE uint64_t string_calls_29144757(uint8_t *p, uint64_t n) {
  o24_u8[15] = 0;
  strcpy((char *)(p), (const char *)("ab"));
  uint64_t k = (uint64_t)strnlen((const char *)(p + 0), n | 4);
  uint64_t t = k * 32;
  uint64_t t2 = t + (uint64_t)strlen((const char *)(p));
  return t2;
}
static const uint64_t string_calls_29144757_inputs[] = {
    0x306e34366ef6a573, 27, 2, 6,
    0xa38249ac80508277, 46, 3, 5,
    0x5a649cbf5c40081, 144, 1, 0,
    0xfabf613b99befa0, 29, 0, 2,
    0xa2a85c3557e1121e, 169, 3, 4,
    0x4cfc50f4022e325a, 153, 2, 3,
    0x5bb42165a5f567ea, 74, 0, 4,
    0x9ccda32da6114fbf, 10, 3, 5,
    0x9f71b3408a7a619c, 16, 3, 9,
    0x6f6f810ea0d0bfba, 74, 1, 0,
    0x4e6b163bddf8ab07, 78, 2, 6,
    0x94e48b8284b30a50, 31, 0, 3,
};
static const uint64_t string_calls_29144757_palette[] = {156, 254, 62, 31, 1, 1, 132, 0x7fffffffffffffff};
static const struct Array string_calls_29144757_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_print_as_copy.
NOINLINE uint64_t string_calls_1120788(uint8_t *p, uint64_t n) {
  a12_u8[5] = 0;
  o32_u8[31] = 0;
  int32_t k = 0;
  snprintf((char *)(o32_u8), n, (const char *)("%s"), (const char *)(a12_u8));
  return k * 31 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_1120788_inputs[] = {
    0x48a7f48d382affa9, 161, 1, 0,
    0xc5d12ae40bdab254, 28, 3, 1,
    0x743ca8557981fee6, 15, 3, 4,
    0x13318923bb41985, 62, 2, 7,
    0xf7d001cc98c8800d, 207, 3, 1,
    0x4dbf763eeb87cd1d, 129, 2, 5,
    0x2c8fcb8e434cf09f, 121, 0, 0,
    0x134ac97c582f39ae, 82, 1, 5,
    0x4e9e6e0fdf6ff5c7, 53, 1, 0,
    0x9a652a6e865d5cf5, 115, 2, 0,
    0xfef024e57dc5719a, 153, 1, 1,
    0xe5649727fce539b5, 16, 1, 7,
};
static const uint64_t string_calls_1120788_palette[] = {-1, 0, 7, 0, 0, 6, 8, 5};
static const struct Array string_calls_1120788_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch bounded_print_as_copy.
NOINLINE uint64_t string_calls_19499396(uint8_t *p, uint64_t n) {
  a12_u8[5] = 0;
  o32_u8[31] = 0;
  int32_t k = 0;
  __builtin___snprintf_chk((char *)(p), 2, 0, __builtin_object_size(p, 1), (const char *)("a"));
  return k * 32 + 0;
}
static const uint64_t string_calls_19499396_inputs[] = {
    0x9e37e4ad88ece43e, 219, 2, 2,
    0x830f076fde97dfa5, 13, 0, 3,
    0xbcece1990d2fadaa, 62, 2, 4,
    0xf46d4108f1252573, 154, 2, 1,
    0x98e748771797e679, 181, 2, 3,
    0x2d2d084b65ef7f70, 41, 2, 5,
    0xeba5babf0f5a5725, 192, 3, 2,
    0xaab3deafeaf259cf, 103, 3, 7,
    0x7a94466c48ca4e11, 155, 2, 1,
    0x7b2f5c16ef1e5af0, 68, 3, 3,
    0x1a32319cd6c7fb5e, 42, 2, 4,
    0x5e72e4827edc96a, 34, 1, 7,
};
static const uint64_t string_calls_19499396_palette[] = {128, 32, 227, 8, 0, 31, 5, 8};
static const struct Array string_calls_19499396_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_print_of_plain_format.
NOINLINE int32_t string_calls_13190948(uint8_t *p, uint64_t n) {
  return snprintf((char *)(p), 6, (const char *)("abcde"));
}
static const uint64_t string_calls_13190948_inputs[] = {
    0x6d279f123abf41e8, 205, 1, 4,
    0x6a1671708f92257e, 92, 2, 7,
    0x4a97bf8161c08d66, 140, 3, 1,
    0x3367523191d29b1a, 70, 2, 2,
    0x7f2973c9ca9f7f16, 20, 1, 2,
    0x5b9c1bf52b3f540c, 114, 1, 3,
    0x6a1671708f92257e, 140, 2, 4,
    0xdce45ae506b1eb4, 3, 1, 5,
    0x861c8312a693a495, 3, 2, 5,
    0x48b5c751176ccfda, 232, 2, 2,
    0xf6c4dee4781ba8bb, 17, 3, 4,
    0x810d964607b5f04e, 152, 3, 2,
};
static const uint64_t string_calls_13190948_palette[] = {5, 41, 1, 254, 0xfc237169a61cbec3, 41, 7, 55};
static const struct Array string_calls_13190948_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_print_of_plain_format.
NOINLINE int32_t string_calls_31886141(uint8_t *p, uint64_t n) {
  return snprintf((char *)(p), 4, (const char *)("abcde"));
}
static const uint64_t string_calls_31886141_inputs[] = {
    0x59b9f55eb69f9c53, 205, 1, 4,
    0x837edceb5c2a366d, 92, 2, 7,
    0x648b6f42339dd63, 140, 3, 1,
    0x9fb2177c8f8384a6, 70, 2, 2,
    0x38f554535a8a3bec, 20, 1, 2,
    0xf2c8f0b363462eaf, 114, 1, 3,
    0x837edceb5c2a366d, 140, 2, 4,
    0xdcf4458277da92f8, 3, 1, 5,
    0x7c710a093b9f2fc9, 3, 2, 5,
    0x9342474fee8de94, 232, 2, 2,
    0x23eebc7d0ab8498e, 17, 3, 4,
    0x19736e270be7d493, 152, 3, 2,
};
static const uint64_t string_calls_31886141_palette[] = {5, 19, 1, 254, 0xfc237169a61cbec3, 19, 7, 55};
static const struct Array string_calls_31886141_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

// From the sketch bounded_print_of_plain_format.
NOINLINE int32_t string_calls_47398417(uint8_t *p, uint64_t n) {
  return snprintf((char *)(p), n, (const char *)("abcde"));
}
static const uint64_t string_calls_47398417_inputs[] = {
    0xd13604a60ba0804d, 51, 0, 7,
    0x275b8a1cfac96957, 89, 3, 1,
    0xf4fce81edaa6db2e, 30, 0, 2,
    0x8433beeff9841aad, 204, 1, 0,
    0x886669aeabab10ca, 45, 2, 3,
    0x97469323563436b2, 217, 2, 3,
    0xaa43f5a3251afe65, 195, 2, 1,
    0x71575fd977e9b20f, 97, 3, 5,
    0x4a280c2981f20faa, 71, 1, 4,
    0x570cf254aa3b6bf4, 49, 0, 6,
    0x701e40fd6331cd0f, 225, 3, 6,
    0x5f62340d8810c19, 130, 2, 6,
};
static const uint64_t string_calls_47398417_palette[] = {8, -8, 1, -3, 107, 0xfc237169a61cbec3, 9, 7};
static const struct Array string_calls_47398417_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};

#if defined ALL
// From the sketch bounded_print_of_plain_format.
NOINLINE int32_t string_calls_52676382(uint8_t *p, uint64_t n) {
  return snprintf((char *)(p), 5, (const char *)("abcde"));
}
static const uint64_t string_calls_52676382_inputs[] = {
    0x45bedefc64a26031, 205, 1, 4,
    0x9a056f205b7f60c4, 92, 2, 7,
    0x7330b9d8af7046b2, 140, 3, 1,
    0x143a8cb857e289e3, 70, 2, 2,
    0xecc0bf2869da85e2, 20, 1, 2,
    0x872e1b6ab03d2299, 114, 1, 3,
    0x9a056f205b7f60c4, 140, 2, 4,
    0x90bfb057872adcee, 3, 1, 5,
    0x7d9d7cf3a36fa2b2, 3, 2, 5,
    0x7dbc99b0c747e3d1, 232, 2, 2,
    0x137ca1c989dbda99, 17, 3, 4,
    0xdecd2f5c180f2988, 152, 3, 2,
};
static const uint64_t string_calls_52676382_palette[] = {5, 29, 1, 254, 0xfc237169a61cbec3, 29, 7, 55};
static const struct Array string_calls_52676382_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bounded_print_of_plain_format.
NOINLINE int32_t string_calls_9052240(uint8_t *p, uint64_t n) {
  return snprintf((char *)(p), 0, (const char *)("abcde"));
}
static const uint64_t string_calls_9052240_inputs[] = {
    0x4e46814a688e17e2, 51, 0, 7,
    0xec40fb657ef17f3d, 45, 2, 3,
    0x56d5384669095d45, 89, 3, 1,
    0x6459fbd39ac96da5, 217, 2, 3,
    0x70e93a9bf68b0f7e, 195, 2, 1,
    0x19feea2899edbbde, 30, 0, 2,
    0xb2cfe4b6b6bfe929, 97, 3, 5,
    0x8c358576cff3de83, 71, 1, 4,
    0x2204bfc9c4c33290, 49, 0, 6,
    0xc7044a341ce110a9, 225, 3, 6,
    0xf58f7eb1171df531, 130, 2, 6,
    0xb2cfe4b6b6bfe929, 97, 2, 7,
};
static const uint64_t string_calls_9052240_palette[] = {0, -1, 1, -3, 107, 0xfc237169a61cbec3, 9, 0};
static const struct Array string_calls_9052240_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch byte_among_constants.
NOINLINE int32_t string_calls_90802727(int32_t c) {
  return ((uint8_t *)strchr((const char *)("\377"), c)) != (uint8_t *)0;
}
static const uint64_t string_calls_90802727_inputs[] = {
    0, 0, 353,
    1, 0, -1,
    0, 0, -159,
    1, 0, 0,
    0, 0, 32,
    0, 0, 1,
    0, 0, 97,
    0, 0, 99,
    0, 0, 9,
    0, 0, 100,
    0, 0, 288,
    0, 0, 98,
};
#endif

#if defined ALL
// From the sketch byte_of_known_string.
NOINLINE int32_t string_calls_69741938(uint8_t *p, int32_t i) {
  memcpy(o24_u8, "abcde", 3);
  uint8_t *q = o24_u8 + 2;
  return i == 0;
}
static const uint64_t string_calls_69741938_inputs[] = {
    0xfe7ed17f50c26504, 87, 2, 4,
    0x8600b15852a69100, 41, 1, 0,
    0x24bd22fe21befcb4, 111, 1, 1,
    0xe1cba29705a610d7, 187, 1, 5,
    0x24bd22fe21befcb4, 111, 2, 2,
    0x731e56fe10f4d78f, 174, 2, 3,
    0x7149be54156df2db, 36, 1, 3,
    0xaae8b10d751f089e, 219, 1, 3,
    0x67697a5dfabda570, 159, 1, 3,
    0x13e92bf7b29d297b, 70, 1, 3,
    0x6bca5c86868a5f82, 218, 3, 1,
    0x49089a386734d0ff, 37, 1, 0,
};
static const uint64_t string_calls_69741938_palette[] = {54, 2, 5, 218, 2, 1, 240, 4};
static const struct Array string_calls_69741938_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

// From the sketch byte_of_known_string.
NOINLINE int32_t string_calls_84219976(uint8_t *p, int32_t i) {
  strcpy((char *)(o24_u8), (const char *)("abcde"));
  uint8_t *q = o24_u8 + 2;
  return q[1] == 0;
}
static const uint64_t string_calls_84219976_inputs[] = {
    0x99d55636609098cd, 84, 0, 3,
    0xbb900161779a168d, 106, 0, 0,
    0x8dd33d2163514b23, 200, 2, 2,
    0xc6aea117343c2286, 139, 1, 1,
    0x75f6035959a2e2d2, 67, 1, 5,
    0xf2a4371d76cedb1, 73, 3, 1,
    0x50b607cc6531ac98, 145, 1, 3,
    0x86b45c89f37ad9c1, 29, 3, 5,
    0xccad4e210728925, 235, 3, 4,
    0x6b8a53821b67a2ad, 55, 3, 4,
    0x33058ff620b03f11, 125, 3, 0,
    0xd81c77a92162ff81, 81, 0, 0,
};
static const uint64_t string_calls_84219976_palette[] = {8, 0x7fffffff, 2, 6, 0, 132, 0xa32edecc, 1};
static const struct Array string_calls_84219976_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};

#if defined ALL
// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_10567817(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)("ab"));
  uint64_t v = LOAD(uint64_t, a16_u8 + 0);
  STORE(uint64_t, p, v);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_10567817_inputs[] = {
    0xea099cd5dd5e06d9, 81, 3, 3,
    0xedf27275a742e9e, 172, 0, 254,
    0xe50451634790d50f, 65, 0, 11,
    0xd0261fae73b26a10, 66, 3, 255,
    0x42769e168f0757d, 165, 3, 37,
    0xeea632720ad1b002, 189, 0, 22,
    0xd9c55043a2d0da0d, 111, 0, 254,
    0x3c201dfb21665a28, 43, 3, 0,
    0xbff0f79ee61ef3e2, 116, 0, 0,
    0x832db74e86d8870, 194, 2, 90,
    0xd4e5c2e9bee95ccc, 142, 1, 1,
    0x8cd5c4622f114745, 83, 0, 0,
};
static const uint64_t string_calls_10567817_palette[] = {11, 128, 0xffffffffff7fffff, 128, 6, -23, 127, 23};
static const struct Array string_calls_10567817_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_16475429(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)((c & 1) ? (uint8_t *)"abcd" : (uint8_t *)"abcdefghi"));
  uint64_t v = LOAD(uint64_t, a16_u8 + 3);
  strcpy((char *)(a16_u8), (const char *)("x"));
  STORE(uint64_t, p, v);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_16475429_inputs[] = {
    0x5fc86f74b2951ba8, 97, 0, 8,
    0x6b83fee369ada923, 39, 1, 253,
    0xb431acdf652a9d9, 8, 0, 174,
    0x3a064642399043f4, 191, 1, 5,
    0xea0bff75024e27a2, 158, 3, 1,
    0x457b1c45fcd08c8b, 24, 2, 0,
    0xa273c75d996311b8, 89, 1, 128,
    0x7db1d0999df21f29, 234, 2, 255,
    0xdd67495f0efad4ce, 139, 3, 127,
    0xaf220bc3655f341b, 236, 3, 254,
    0x8e670971beecd459, 140, 0, 254,
    0x494d7d9655aa8946, 89, 2, 4,
};
static const uint64_t string_calls_16475429_palette[] = {24, 1, 206, 22, 1, 1, 92, 127};
static const struct Array string_calls_16475429_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};

#if defined ALL
// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_21759120(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)((c & 1) ? (uint8_t *)"abcd" : (uint8_t *)"abcdefghi"));
  uint8_t v = LOAD(uint8_t, a16_u8 + 0);
  a16_u8[0] = 0;
  STORE(uint8_t, p, v);
  return (uint64_t)strlen((const char *)(p)) >= 1;
}
static const uint64_t string_calls_21759120_inputs[] = {
    0xb4621e1043e83c47, 161, 3, 153,
    0xc946d2ce13a45114, 28, 3, 0,
    0xf546b76ce055eb26, 38, 0, 1,
    0x11a665671d22b998, 19, 2, 3,
    0x15c40e74313142b8, 171, 0, 255,
    0x96da4f23d5c11ed2, 112, 1, 254,
    0x2cc176e23980d1c, 143, 1, 2,
    0x7df5a9d67a4a1c39, 116, 3, 255,
    0x6d6d0c6844b741e2, 224, 0, 0,
    0xa34c23ca339c0d8, 1, 0, 253,
    0x77c5a2bc0cc2085a, 172, 1, 0,
    0xfddba7b0ad9f9e55, 96, 1, 0,
};
static const uint64_t string_calls_21759120_palette[] = {1, 24, 0, 0, 2, 6, 127, 255};
static const struct Array string_calls_21759120_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_29225119(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)((c & 1) ? (uint8_t *)"abcd" : (uint8_t *)"abcdefghi"));
  uint8_t v = LOAD(uint8_t, a16_u8 + 0);
  STORE(uint8_t, p, v);
  return (uint64_t)strlen((const char *)(p)) >= 1;
}
static const uint64_t string_calls_29225119_inputs[] = {
    0x7150e0a00e6e418e, 161, 3, 153,
    0x8635955dde2a565b, 28, 3, 0,
    0xb23579fcaadbf06d, 38, 0, 1,
    0xce9527f6e7a8bedf, 19, 2, 3,
    0xd2b2d103fbb747ff, 171, 0, 255,
    0x53c911b3a0472419, 112, 1, 254,
    0xbfbad9fdee1e1263, 143, 1, 2,
    0x3ae46c6644d02180, 116, 3, 255,
    0x2a5bcef80f3d4729, 224, 0, 0,
    0xc72384cc6dbfc61f, 1, 0, 253,
    0x34b4654bd7480da1, 172, 1, 0,
    0xbaca6a407825a39c, 96, 1, 0,
};
static const uint64_t string_calls_29225119_palette[] = {1, 24, 0, 0, 2, 6, 127, 255};
static const struct Array string_calls_29225119_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_3249869(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)((c & 1) ? (uint8_t *)"abcd" : (uint8_t *)"abcdefghi"));
  uint8_t v = LOAD(uint8_t, a16_u8 + 0);
  strcpy((char *)(a16_u8), (const char *)("stuvwxyzst"));
  STORE(uint8_t, p, v);
  return (uint64_t)strlen((const char *)(p)) >= 1;
}
static const uint64_t string_calls_3249869_inputs[] = {
    0xe85ffba47689f19d, 161, 3, 153,
    0x91475c74c74ffa84, 28, 3, 0,
    0xd33f00113cf1f33e, 38, 0, 1,
    0x699c6781d7820324, 19, 2, 3,
    0x87c91a24d91c3c6b, 171, 0, 255,
    0x5edad8ca896cc842, 112, 1, 254,
    0xbe1f30c4ec37c037, 143, 1, 2,
    0x936e1633269739b7, 116, 3, 255,
    0x49514aa1f386f3d1, 224, 0, 0,
    0x1bbc7cc13aa6d817, 1, 0, 253,
    0x3fc62c62c06db1ca, 172, 1, 0,
    0xdc89f4cb58cb18e5, 96, 1, 0,
};
static const uint64_t string_calls_3249869_palette[] = {1, 24, 0, 0, 2, 6, 127, 255};
static const struct Array string_calls_3249869_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};

#if defined ALL
// From the sketch bytes_moved_between_strings.
NOINLINE uint64_t string_calls_4615729(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(a16_u8), (const char *)((c & 1) ? (uint8_t *)"abcd" : (uint8_t *)"abcdefghi"));
  uint64_t v = LOAD(uint64_t, a16_u8 + 3);
  STORE(uint64_t, p, v);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_4615729_inputs[] = {
    0xc0d402b324142739, 97, 0, 8,
    0xcc8f9221db2cb4b4, 39, 1, 253,
    0x6c4eae0c67d1b56a, 8, 0, 174,
    0x9b11d980ab0f4f85, 191, 1, 5,
    0x4b1792b373cd3333, 158, 3, 1,
    0xa686af846e4f981c, 24, 2, 0,
    0x37f5a9c0ae21d49, 89, 1, 128,
    0xdebd63d80f712aba, 234, 2, 255,
    0x3e72dc9d8079e05f, 139, 3, 127,
    0x102d9f01d6de3fac, 236, 3, 254,
    0xef729cb0306bdfea, 140, 0, 254,
    0xaa5910d4c72994d7, 89, 2, 4,
};
static const uint64_t string_calls_4615729_palette[] = {24, 1, 206, 22, 1, 1, 92, 127};
static const struct Array string_calls_4615729_arrays[] = {{a16_u8, 16, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_15829644(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  __builtin___strcpy_chk((char *)(p), (const char *)(b12_u8), __builtin_object_size(p, 1));
  __builtin___strcat_chk((char *)(p), (const char *)(a12_u8), __builtin_object_size(p, 1));
  p[1] = 0;
  strcat((char *)(p), (const char *)("x"));
  return n * 64 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_15829644_inputs[] = {
    0x5ce8941446efe804, 208, 3, 7,
    0xf7c826361cdf50, 107, 0, 6,
    0x6d091e6a22929169, 231, 1, 29,
    0x16256035bdc6872, 129, 0, 6,
    0x3a2c7272ad531e2d, 113, 1, 0,
    0x9693ed6d93d6981c, 219, 0, 9,
    0x9552fe5a427eb343, 108, 0, 0,
    0x7c9a3e7e21104457, 87, 0, 6,
    0xf01c7e2d9fc7a966, 86, 1, 224,
    0xff07f9580c2c441a, 180, 0, 129,
    0xa59b8379ef1eecc4, 67, 2, 0,
    0x902fec75f7db5437, 217, 0, 34,
};
static const uint64_t string_calls_15829644_palette[] = {254, 128, 33, -64, 5, 255, 36, 6};
static const struct Array string_calls_15829644_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_19947139(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = 0;
  ((uint8_t *)__builtin_stpcpy((char *)(p), (const char *)("x")));
  __builtin___strcat_chk((char *)(p), (const char *)("xyz"), __builtin_object_size(p, 1));
  strcat((char *)(p), (const char *)(a12_u8 + 1));
  uint64_t t = c * 64 + (uint64_t)strlen((const char *)(p));
  return t;
}
static const uint64_t string_calls_19947139_inputs[] = {
    0xb3651544a80eefdf, 221, 1, 254,
    0x9673a682636e894f, 107, 1, 0,
    0xdc91ab95eb30fd8d, 139, 1, 63,
    0x8a6e32e9e00301e8, 226, 1, 64,
    0xbc839dd8a5569c0e, 162, 2, 1,
    0x1240a3ea5e80214d, 212, 2, 193,
    0x156fcb967d24b68c, 42, 2, 255,
    0x1866a298c57af864, 223, 3, 128,
    0x8a6e32e9e72bda28, 226, 1, 127,
    0x308b6a6769dfb58, 145, 2, 65,
    0x22daca2c6a34794, 23, 1, 16,
    0x19b8051c6993b150, 207, 2, 220,
};
static const uint64_t string_calls_19947139_palette[] = {0, 6, 8, -2, 255, 63, 5, 71};
static const struct Array string_calls_19947139_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_48729519(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  __builtin___strcpy_chk((char *)(p), (const char *)(b12_u8), __builtin_object_size(p, 1));
  __builtin___strcat_chk((char *)(p), (const char *)(a12_u8), __builtin_object_size(p, 1));
  a12_u8[1] = c;
  strcat((char *)(p), (const char *)("x"));
  return n * 64 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_48729519_inputs[] = {
    0x118b5824e021c6e5, 208, 3, 7,
    0x7b36afd6ae81e7e5, 107, 0, 6,
    0x862144d861d713e0, 231, 1, 157,
    0x341acc6215a543ce, 129, 0, 196,
    0x544f514465a2b4f2, 113, 1, 0,
    0x535b82cbd785967a, 158, 2, 1,
    0x1a5a092556572bf6, 74, 3, 255,
    0xc555b39c1ca44d47, 219, 0, 9,
    0x5e5ae2b6b541a55d, 128, 2, 128,
    0x6ba0368ca217c0b5, 108, 0, 0,
    0x85c92fd82c905221, 87, 0, 6,
    0xcc2a2878617a0b64, 86, 1, 224,
};
static const uint64_t string_calls_48729519_palette[] = {254, 128, 33, -64, 5, 255, 36, 6};
static const struct Array string_calls_48729519_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_751803(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  __builtin___strcpy_chk((char *)(p), (const char *)(b12_u8), __builtin_object_size(p, 1));
  __builtin___strcat_chk((char *)(p), (const char *)(a12_u8), __builtin_object_size(p, 1));
  b12_u8[0] = 0;
  strcat((char *)(p), (const char *)("x"));
  return n * 64 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_751803_inputs[] = {
    0xc72748d3e9e3889b, 132, 0, 1,
    0x7cb3a012e2c7a83b, 160, 3, 253,
    0xadf848f164fa0513, 83, 3, 1,
    0xc7715980df59f004, 3, 1, 127,
    0x77030e6a548451b1, 53, 2, 1,
    0xc363748bdf3bcd7c, 50, 1, 255,
    0xfa90ae5e5c2ba62f, 110, 1, 5,
    0xa83059f5c1bed0a2, 190, 2, 188,
    0x24264600e296ce66, 135, 1, 4,
    0xe6dc6f05de2c4d, 219, 1, 0,
    0x8c013616ecbe0f46, 102, 3, 129,
    0x6b78ba923054b907, 169, 3, 4,
};
static const uint64_t string_calls_751803_palette[] = {-383, 324, 150, 6, 5, 4097, -3, 384};
static const struct Array string_calls_751803_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_87680282(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  __builtin___strcpy_chk((char *)(p), (const char *)(b12_u8), __builtin_object_size(p, 1));
  __builtin___strcat_chk((char *)(p), (const char *)(a12_u8), __builtin_object_size(p, 1));
  if (c & 1)
    strcat((char *)(p), (const char *)("q"));
  strcat((char *)(p), (const char *)("x"));
  return n * 64 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_87680282_inputs[] = {
    0xd0cc8064ebc2df83, 72, 2, 1,
    0xb791ab578746fda7, 8, 1, 6,
    0x46a579daad17a63e, 57, 2, 255,
    0x799746a0095caf71, 23, 1, 7,
    0x3365552949379a0f, 167, 1, 249,
    0xc32a2c79a02a6e4f, 105, 1, 0,
    0x643341ce4ad9a6ea, 193, 1, 254,
    0x6f04144f2cb882c7, 70, 2, 128,
    0x93db63196ad82eb5, 20, 3, 5,
    0xc7e728ed76a75ce9, 46, 3, 127,
    0x1fd7d16178bfeda4, 198, 2, 6,
    0x54822b21fac2116d, 124, 1, 1,
};
static const uint64_t string_calls_87680282_palette[] = {-2, 4096, 1, 0, 255, -1, 236, 36};
static const struct Array string_calls_87680282_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch chain_of_appends.
NOINLINE uint64_t string_calls_95197461(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  b12_u8[6] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  __builtin___strcpy_chk((char *)(p), (const char *)(b12_u8), __builtin_object_size(p, 1));
  __builtin___strcat_chk((char *)(p), (const char *)(a12_u8), __builtin_object_size(p, 1));
  strcat((char *)(p), (const char *)("x"));
  return n * 64 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_95197461_inputs[] = {
    0xbac2f3187b285e06, 208, 3, 7,
    0xf7c826361cdf50, 107, 0, 6,
    0xcdfe3ae76e782680, 231, 1, 29,
    0x16256035bdc6872, 129, 0, 5,
    0xa5ce9664b5e61000, 113, 1, 0,
    0xc4bc479284df5f7a, 219, 0, 9,
    0x3b1e267901e77128, 108, 0, 0,
    0xadef665ebced11db, 87, 0, 5,
    0x2776e30d347c538e, 86, 1, 224,
    0x467260c1c5eea2f6, 180, 0, 240,
    0x6482a3fee5c29152, 67, 2, 7,
    0x699ddcf70f8f90b2, 217, 0, 0,
};
static const uint64_t string_calls_95197461_palette[] = {254, 128, 33, -65, 5, 255, 1, 6};
static const struct Array string_calls_95197461_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch cleared_memory_cleared_again.
NOINLINE uint32_t string_calls_37759697(int32_t i, uint8_t c) {
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  p[i] = c;
  uint32_t r = 0;
  memset(p, 0, 20);
  __asm__ volatile("" : : "r"(p) : "memory");
  r += p[i] + p[0] + p[9] + p[2];
  free(p);
  return r;
}
static const uint64_t string_calls_37759697_inputs[] = {
    129, 0, 21, 129,
    0, 0, 6, 255,
    2, 0, 21, 2,
    0, 0, 0, 0,
    0, 0, 1, 9,
    254, 0, 21, 254,
    0, 0, 19, 127,
    255, 0, 21, 255,
    0, 0, 11, 1,
    0, 0, 6, 128,
    0, 0, 1, 20,
    0, 0, 7, 255,
};
#endif

#if defined ALL
// From the sketch cleared_memory_cleared_again.
NOINLINE uint32_t string_calls_53671019(int32_t i, uint8_t c) {
  uint8_t *p = (uint8_t *)calloc(24, sizeof(uint8_t));
  uint32_t r = 0;
  memset(p, 0, 20);
  __asm__ volatile("" : : "r"(p) : "memory");
  r += p[i] + p[0] + p[9] + p[2];
  free(p);
  return r;
}
static const uint64_t string_calls_53671019_inputs[] = {
    0, 0, 22, 235,
    0, 0, 23, 2,
    0, 0, 10, 14,
    0, 0, 16, 0,
    0, 0, 10, 1,
    0, 0, 2, 4,
    0, 0, 10, 255,
    0, 0, 14, 1,
    0, 0, 19, 19,
    0, 0, 6, 9,
    0, 0, 21, 0,
    0, 0, 16, 6,
};
#endif

#if defined ALL
// From the sketch comparison_of_constants.
static const uint8_t string_calls_27974244_x[6] = {97, 98, 0, 100};
static const uint8_t string_calls_27974244_y[8] = {65, 66, 99, 100};
NOINLINE int32_t string_calls_27974244(int32_t n) {
  return (int16_t)SIGN(strcmp((const char *)(string_calls_27974244_x), (const char *)(string_calls_27974244_y + 0)));
}
static const uint64_t string_calls_27974244_inputs[] = {
    1, 0, 0,
    1, 0, 2,
    1, 0, 4,
    1, 0, 3,
    1, 0, 1,
    1, 0, 5,
};
#endif

#if defined ALL
// From the sketch comparison_of_one_byte.
NOINLINE int32_t string_calls_13201024(uint8_t *p, int32_t n) {
  a8_u8[7] = 0;
  b8_u8[7] = 0;
  return SIGN(strncmp((const char *)(p), (const char *)(""), 0));
}
static const uint64_t string_calls_13201024_inputs[] = {
    0xd11ffb56939400f0, 54, 2, 0,
    0x68aef528a21a4642, 170, 1, 1,
    0x6b4586be80e4eeb9, 10, 1, 1,
    0xf61e79fb93f5b949, 102, 3, 1,
    0xb0e353191ea3272e, 206, 1, 0,
    0x5e2bc1179d4e6885, 88, 3, 1,
    0xcdce7e344c922fdc, 71, 2, 1,
    0x9f80c7bfa4df7ab5, 238, 1, 1,
    0x978d8f919df41389, 109, 3, 2,
    0xb3d64135816f37f0, 18, 1, 1,
    0xa3e6b1a9c7e0c3de, 60, 0, 2,
    0x60bc2d2769608e60, 176, 1, 1,
};
static const uint64_t string_calls_13201024_palette[] = {5, 1, 7, 9, 1, -1, 0xffffffff80000001, 0x8bcb7fd4};
static const struct Array string_calls_13201024_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_of_one_byte.
NOINLINE int32_t string_calls_47088044(uint8_t *p, int32_t n) {
  a8_u8[7] = 0;
  b8_u8[7] = 0;
  return SIGN(memcmp(p, "", 1));
}
static const uint64_t string_calls_47088044_inputs[] = {
    0x5dee599aa2f0f4d8, 209, 2, 0,
    0x37583d77fdfc2f41, 100, 0, 1,
    0x888aa95c06ad5a9f, 56, 2, 1,
    0x8476071465e06ec, 12, 2, 0,
    0x82e4dfcd50788a9d, 72, 2, 0,
    0x58b35cffa5008537, 80, 0, 0,
    0xc98d9eaefcfb3ef8, 46, 0, 0,
    0x16e40af32857724a, 29, 0, 0,
    0x8bc4bfe972179858, 45, 3, 1,
    0x894d8a2b5590b3ce, 17, 2, 0,
    0xd0e2209f69074e03, 193, 2, 2,
    0x888aa95c06ad5a9f, 56, 2, 0,
};
static const uint64_t string_calls_47088044_palette[] = {0, 7, 1, 0, 0, 154, -1, 7};
static const struct Array string_calls_47088044_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_of_one_byte.
NOINLINE int32_t string_calls_56325027(uint8_t *p, int32_t n) {
  a8_u8[7] = 0;
  b8_u8[7] = 0;
  return SIGN(strncmp((const char *)(p), (const char *)(""), 2));
}
static const uint64_t string_calls_56325027_inputs[] = {
    0xd11ffb56939404b1, 54, 2, 0,
    0xe1571c31e5209e91, 197, 1, 2,
    0x4731040310b8b700, 170, 1, 1,
    0x6b4586be80e4f27a, 10, 1, 1,
    0xf61e79fb93f5bd0a, 102, 3, 1,
    0xb0e353191ea32aef, 206, 1, 0,
    0x5e2bc1179d4e6c46, 88, 3, 1,
    0xcdce7e344c92339d, 71, 2, 1,
    0x9f80c7bfa4df7e76, 238, 1, 1,
    0x9a7f2fec4ad0c274, 109, 3, 2,
    0xb3d64135816f3bb1, 18, 1, 1,
    0xa3e6b1a9c7e0c79f, 60, 0, 2,
};
static const uint64_t string_calls_56325027_palette[] = {234, 1, 7, 9, 1, 80, 0xffffffff80000001, 0x8bcb7fd4};
static const struct Array string_calls_56325027_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_of_one_byte.
NOINLINE int32_t string_calls_5824992(uint8_t *p, int32_t n) {
  a8_u8[7] = 0;
  b8_u8[7] = 0;
  return SIGN(strncmp((const char *)(p), (const char *)(""), n));
}
static const uint64_t string_calls_5824992_inputs[] = {
    0xd11ffb56939400f0, 54, 2, 0,
    0x68aef528a21a4a03, 170, 1, 1,
    0x978d8f919df4174a, 109, 3, 2,
    0x6b4586be80e4f27a, 10, 1, 1,
    0xf61e79fb93f5bd0a, 102, 3, 1,
    0xb0e353191ea3272e, 206, 1, 0,
    0x5e2bc1179d4e6c46, 88, 3, 1,
    0xcdce7e344c92339d, 71, 2, 1,
    0x9f80c7bfa4df7e76, 238, 1, 1,
    0xb3d64135816f3bb1, 18, 1, 1,
    0xa3e6b1a9c7e0c79f, 60, 0, 2,
    0x60bc2d2769609221, 176, 1, 1,
};
static const uint64_t string_calls_5824992_palette[] = {5, 1, 7, 9, 1, -1, 0xffffffff80000001, 0x8bcb7fd4};
static const struct Array string_calls_5824992_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_of_one_byte.
NOINLINE int32_t string_calls_60684858(uint8_t *p, int32_t n) {
  a8_u8[7] = 0;
  b8_u8[7] = 0;
  return SIGN(strncmp((const char *)(p), (const char *)(""), 1));
}
static const uint64_t string_calls_60684858_inputs[] = {
    0xe99745e92c9a5d70, 231, 2, 2,
    0x37583d77fdfc2f41, 100, 2, 2,
    0x17432ec42a76150f, 59, 2, 0,
    0x4c40b3af6b99a48b, 163, 1, 1,
    0x8f0d96bc88c3bf27, 219, 2, 0,
    0x7c5d6a164d54dbc, 37, 3, 1,
    0xf9182321c323c368, 109, 2, 0,
    0x55b18248f4edd9c4, 187, 3, 0,
    0x4996dedee4f79bf4, 199, 1, 2,
    0x178b48e53205428e, 216, 0, 0,
    0x571102e110a0bb95, 53, 1, 1,
    0x1e6aa6eb937f89fa, 224, 1, 2,
};
static const uint64_t string_calls_60684858_palette[] = {3, 128, 2, 80, 127, 110, 13, 3};
static const struct Array string_calls_60684858_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_with_empty_string.
NOINLINE int32_t string_calls_4858615(uint8_t *p, uint64_t n) {
  a8_u8[7] = 0;
  return (strncmp((const char *)(""), (const char *)(p), n) == 0);
}
static const uint64_t string_calls_4858615_inputs[] = {
    0x99dfabf57e93bfaf, 36, 3, 1,
    0xd4cc49083fd66761, 90, 1, 0,
    0x1c2a15543181a532, 148, 1, 2,
    0xb18ba1db354773dd, 130, 1, 0,
    0x2d458e78405f46c3, 134, 3, 2,
    0x44d6da55fce40812, 27, 2, 0,
    0xa4bdf476be956a9f, 221, 1, 0,
    0x3fa8cc8f08a3cbc7, 217, 0, 0,
    0x96b1b799023d888d, 206, 0, 2,
    0x6e9a86439e56b5c8, 171, 2, 1,
    0x96b1b799023d88ac, 140, 0, 0,
    0x5779efd9769777d3, 115, 2, 0,
};
static const uint64_t string_calls_4858615_palette[] = {0, 1, 1, 0xe7a47e6850cdd860, 0x7fffffffffffffff, -1, 0xf815c3a5e1ec628f, 1};
static const struct Array string_calls_4858615_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_with_empty_string.
NOINLINE int32_t string_calls_55260306(uint8_t *p, uint64_t n) {
  a8_u8[7] = 0;
  return (strncmp((const char *)(""), (const char *)(p), 2) == 0);
}
static const uint64_t string_calls_55260306_inputs[] = {
    0xd8c6abc101d2517e, 49, 3, 0,
    0x88534b9a61f5c181, 18, 1, 2,
    0x65c02a2320e4b386, 191, 3, 2,
    0x68d9f42bd66d9af9, 160, 0, 2,
    0x8c1c06802fbec795, 173, 1, 1,
    0xeecc4b82314f67, 133, 3, 1,
    0xed9556088490c1bb, 53, 2, 2,
    0x9183208f3f0fb718, 84, 3, 1,
    0xfc0db35ba263d9c, 126, 1, 2,
    0x2f999944b553cfe4, 35, 0, 2,
    0xd4cc49083fd66742, 90, 1, 2,
    0x34b6a50c7248feb4, 95, 1, 2,
};
static const uint64_t string_calls_55260306_palette[] = {3, 9, 0, 0, 0, 7, 127, 0};
static const struct Array string_calls_55260306_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_with_empty_string.
NOINLINE int32_t string_calls_75673099(uint8_t *p, uint64_t n) {
  a8_u8[7] = 0;
  return (strncmp((const char *)(""), (const char *)(p), 0) == 0);
}
static const uint64_t string_calls_75673099_inputs[] = {
    0x99dfabf57e93bfce, 36, 3, 1,
    0xd4cc49083fd66761, 90, 1, 0,
    0xb18ba1db354773dd, 130, 1, 0,
    0x1c2a15543181a551, 148, 1, 2,
    0x2d458e78405f46e2, 134, 3, 2,
    0x44d6da55fce40812, 27, 2, 0,
    0xa4bdf476be956a9f, 221, 1, 0,
    0x3fa8cc8f08a3cbc7, 217, 0, 0,
    0x96b1b799023d88ac, 206, 0, 2,
    0x6e9a86439e56b5e7, 171, 2, 1,
    0x96b1b799023d88ac, 140, 0, 0,
    0x5779efd9769777d3, 115, 2, 0,
};
static const uint64_t string_calls_75673099_palette[] = {0, 1, 1, 0xe7a47e6850cdd860, 0x7fffffffffffffff, -1, 0xf815c3a5e1ec628f, 1};
static const struct Array string_calls_75673099_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch comparison_with_empty_string.
NOINLINE int32_t string_calls_77675268(uint8_t *p, uint64_t n) {
  a8_u8[7] = 0;
  return (uint64_t)SIGN(__builtin_strncasecmp((const char *)(""), (const char *)(p), 2));
}
static const uint64_t string_calls_77675268_inputs[] = {
    0xd33a89ac902c6fbd, 123, 3, 0,
    0, 236, 3, 2,
    0x68d9f42bd66d9ada, 160, 3, 2,
    0xfc29dc3a2b9c4879, 32, 1, 0,
    0xd70644d1c1c83a02, 102, 0, 2,
    0x7f7157f731d54429, 135, 0, 2,
    0x43a3056113fbece8, 28, 3, 2,
    0x2b83812168e9234c, 142, 1, 2,
    0x495cb2acd880cb2d, 174, 2, 1,
    0x7df267a085f673c3, 78, 2, 2,
    0xc54d05be8d9570b9, 103, 1, 2,
    0x6fca87396300a9a2, 58, 0, 1,
};
static const uint64_t string_calls_77675268_palette[] = {6, 128, 1, 119, 2, -8, 128, 0};
static const struct Array string_calls_77675268_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch comparison_with_short_literal.
NOINLINE int32_t string_calls_26900483(uint8_t *p, uint8_t c, int32_t n) {
  a16_u8[15] = 0;
  memcpy(p, "abc", n);
  p[n] = c & 128;
  return (strcmp((const char *)(p), (const char *)("a\200")) == 0);
}
static const uint64_t string_calls_26900483_inputs[] = {
    0xf9a874dd09114019, 23, 1, 128, 3,
    0x1d8e18ea0c04a85d, 65, 1, 0, 0,
    0x8f8df3b620bc94ed, 11, 2, 254, 2,
    0x64bafa06000a0c31, 0, 1, 16, 1,
    0x99dd8c662c4e1b43, 114, 3, 3, 3,
    0xc9a6558cec7b0a6d, 232, 0, 1, 3,
    0x3e90452269eae606, 9, 2, 243, 3,
    0x192a9ce35c493412, 86, 2, 2, 0,
    0xb9058c0aac50d10f, 16, 0, 122, 2,
    0x3b6853025bb93710, 126, 2, 11, 3,
    0x356c683161861fcc, 143, 1, 14, 3,
    0xb1e95ac886fb9eb0, 22, 0, 0, 0,
};
static const uint64_t string_calls_26900483_palette[] = {0x32e9beb4, 254, 128, 128, 38, 0, 255, -1};
static const struct Array string_calls_26900483_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch copy_as_assignment.
NOINLINE int32_t string_calls_22053890(uint32_t *p) {
  uint32_t s[2] = {0};
  uint32_t x = 0;
  memcpy(&x, p, 4);
  p[0] = 1;
  memcpy(o32_u32, &x, 4);
  return 0;
}
static const uint64_t string_calls_22053890_inputs[] = {
    0x242c1d644eed2065, 164, 2,
    0xe7d69a780dda40bf, 10, 2,
    0xe6dcc35a0ebf1674, 150, 3,
    0x3d4f439ec5d2d7df, 40, 1,
    0x3935ae6d7faa59f7, 39, 0,
    0xc6779025b4e12266, 173, 1,
    0x512c3ef4fc4365cd, 1, 1,
    0xccf07ea515a0c045, 109, 2,
    0xa35c2ea7c1a573a7, 125, 3,
    0x2fa95bf5b1c9caa, 69, 3,
    0x70231ca04117786e, 19, 3,
    0x247c599782483ced, 232, 1,
};
static const uint64_t string_calls_22053890_palette[] = {0, 5, 7, 1, 0x3ffffffe1, 0x3ffffffe0, 6, 16};
static const struct Array string_calls_22053890_arrays[] = {{a32_u32, 32, U32, 'a'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_as_assignment.
NOINLINE int32_t string_calls_29461147(uint16_t *p) {
  uint16_t s[2] = {0};
  uint16_t x = 0;
  memcpy(s, p, 3);
  p[0] = 1;
  memcpy(o32_u16 + 1, s, 4);
  return 0;
}
static const uint64_t string_calls_29461147_inputs[] = {
    ENDIAN(0x4c049a2ebb9ced64, 0x615343932737177d), 29, 0,
    ENDIAN(0xc77c7de7e9e82a14, 0xdccb274c5582542d), 86, 2,
    ENDIAN(0x9d58f6962cbaeed9, 0xb2a79ffa985518f2), 167, 1,
    0x65f0938d88e4ee1, 196, 3,
    ENDIAN(0x3e56a0cfaa5398dd, 0x7e429cfced221728), 235, 3,
    ENDIAN(0x2e57ac07ab5d2fc9, 0x6e43a834ee2bae14), 235, 2,
    ENDIAN(0x1ec5717fe99791fa, 0x9dfd4b4485a880e8), 22, 2,
    ENDIAN(0x4fdafb4526c4263a, 0xc31544e2ba8a2fd9), 108, 2,
    ENDIAN(0x1c22d547ce765cfe, 0x31717eac3a108717), 239, 0,
    ENDIAN(0x3d6619d3e92f54bf, 0x2727428e9f43162a), 202, 1,
    0x76124be7173386a7, 176, 0,
    ENDIAN(0x882f08724dc5a1fc, 0x66cebc4aec66a9e3), 33, 0,
};
static const uint64_t string_calls_29461147_palette[] = {3, 3, 3, 65534, 13, 0, 1, 65534};
static const struct Array string_calls_29461147_arrays[] = {{a32_u16, 32, U16, 'a'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_as_assignment.
NOINLINE int32_t string_calls_33073710(uint32_t *p) {
  uint16_t s[2] = {0};
  uint16_t x = 0;
  memcpy(s, p, 4);
  p[0] = 1;
  memcpy(o32_u32 + 1, s, 4);
  return 0;
}
static const uint64_t string_calls_33073710_inputs[] = {
    0x3ae2ae1c2ff6e52c, 121, 0,
    0x2ba4c4e6de022b50, 28, 3,
    0x327f330dc42615ea, 183, 0,
    0x46a3945ec7ecac0e, 230, 1,
    0x35ebd140b04cf14e, 113, 0,
    0x4c8d149f93a5170d, 173, 2,
    0x3102aa0906b0c1cc, 121, 1,
    0x9109a1d5aa2418a6, 175, 2,
    0x848a24689c85dd39, 43, 0,
    0xcf65bd2be838b8d4, 110, 0,
    0x8c03ab4dc415c5ca, 44, 3,
    0x690a9536a86d2e22, 35, 1,
};
static const uint64_t string_calls_33073710_palette[] = {1, -2, 0, 0, 32768, 3, 0, 32768};
static const struct Array string_calls_33073710_arrays[] = {{a32_u32, 32, U32, 'a'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_as_assignment.
NOINLINE int32_t string_calls_46518817(uint16_t *p) {
  uint64_t s[3] = {0};
  uint64_t x = 0;
  memcpy(s, p, 24);
  p[0] = 0;
  memcpy(o32_u16 + 0, s, 24);
  return 0;
}
static const uint64_t string_calls_46518817_inputs[] = {
    0xd063f414a7fd24ea, 69, 3,
    0, 188, 0,
    0, 236, 1,
    0x9f0a730bcb6df150, 104, 1,
    0x1b2a9ea9d508bb50, 76, 3,
    0x891ea4ccf4d7af80, 67, 1,
    0x53323d7991238960, 129, 2,
    0x34066819038ac34f, 113, 2,
    0xd31525e75bc9295, 178, 1,
    0x2ab4aac747936030, 185, 0,
    0x153ced0479bdc1e2, 205, 0,
    0x41e1b0ecd17e4f97, 192, 3,
};
static const uint64_t string_calls_46518817_palette[] = {24, 0, 65534, 0, 9, -3, 32768, 0};
static const struct Array string_calls_46518817_arrays[] = {{a32_u16, 32, U16, 'a'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_from_choice_of_literals.
NOINLINE uint64_t string_calls_44866704(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  strcpy((char *)(p), (const char *)("uvwxyzuvw"));
  memcpy(p, ((c & 1) ? (uint8_t *)"abcdefghi" : (uint8_t *)"r\0tuvwxyz") + 0, 2);
  return (uint64_t)strlen((const char *)(p)) > 1;
}
static const uint64_t string_calls_44866704_inputs[] = {
    0x82210cdf69205bac, 226, 3, 254,
    0xcd743b5e547ec47e, 221, 0, 1,
    0x434a473e530eb2e2, 69, 2, 255,
    0xb293681307190aeb, 202, 0, 5,
    0xe7c85269775bce73, 1, 2, 2,
    0x660e46a918577368, 237, 1, 253,
    0xee643802df990033, 49, 1, 127,
    0xe7c85269775bce73, 1, 2, 0,
    0xf2a3f69b35efa205, 91, 0, 1,
    0xd281c3ee3d15433a, 210, 2, 170,
    0x8c891be8d5200b81, 13, 3, 1,
    0x1b812ea13528b3b5, 133, 3, 1,
};
static const uint64_t string_calls_44866704_palette[] = {238, 255, 2, 1, -5, 3, 9, 255};
static const struct Array string_calls_44866704_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_from_choice_of_literals.
NOINLINE uint64_t string_calls_85941802(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  memcpy(p, ((c & 1) ? (uint8_t *)"abcdefghi" : (uint8_t *)"rstuvwxyz") + 1, 4);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_85941802_inputs[] = {
    0x6c551f3627d39084, 189, 3, 0,
    0x2a3a46fcdfe65f0a, 93, 0, 159,
    0xa36fe7530b0e21c3, 43, 0, 46,
    0xe4a73935dffafda4, 158, 0, 9,
    0x786d1e1e95ba6e33, 175, 1, 254,
    0x193f345f163e1d6b, 212, 2, 1,
    0x7c9022136f8160c7, 190, 2, 127,
    0xc2eda54c08f5852c, 26, 0, 255,
    0x3f034c229d7dc895, 218, 3, 8,
    0x518be6c91847c05e, 68, 3, 45,
    0xc6d60c48409d79f9, 238, 2, 254,
    0x3a670f198641a0e4, 37, 1, 39,
};
static const uint64_t string_calls_85941802_palette[] = {0, 127, 242, 128, 127, 237, -1, 127};
static const struct Array string_calls_85941802_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_10334894(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  memcpy(p, a24_u8, n + 1);
  strcpy((char *)(p + n), (const char *)("xy"));
  return (uint64_t)strlen((const char *)(p)) * 1024 + n * 32 + m;
}
static const uint64_t string_calls_10334894_inputs[] = {
    0x86da590b05732c1c, 72, 0,
    0x8209d9324fa6f15d, 233, 3,
    0x1c1544c7e7ccdf5b, 83, 2,
    0x5a111cd7fa6b8079, 239, 1,
    0x7819f823a62cc8e8, 190, 3,
    0x9010e58d9086e1bc, 114, 0,
    0x2cb35a9aa71724ce, 186, 2,
    0xc9121ed51ccace36, 109, 3,
    0xafbf346e26ca8d9a, 62, 3,
    0xcec569ee698e6c57, 112, 0,
    0x3f99d43396e82c30, 20, 0,
    0x30db18f276639215, 42, 1,
};
static const uint64_t string_calls_10334894_palette[] = {2, 8, 8, 127, 255, 6, -1, 31};
static const struct Array string_calls_10334894_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_39243832(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  __builtin___memcpy_chk(p, a24_u8, n + 1, __builtin_object_size(p, 0));
  return ((uint64_t)strlen((const char *)(p)) - 1024) + n * 32 + m;
}
static const uint64_t string_calls_39243832_inputs[] = {
    0x11a191515c7c9764, 183, 2,
    0xcd350dabba2c80f3, 124, 1,
    0x6a2493a15f5e5bf6, 71, 3,
    0xeeffcec7f4ea2839, 154, 3,
    0x659594ea5a8bda84, 51, 0,
    0xa4db705859aa603b, 201, 1,
    0xc528dbf7ddc8aeaa, 189, 3,
    0x46aa98cdd85f2f89, 102, 3,
    0x152d8234a916afac, 235, 3,
    0x8ce7ec5f87df1bdd, 161, 2,
    0x325bcef1c1ef6f82, 101, 2,
    0x126336c283ff4b84, 209, 1,
};
static const uint64_t string_calls_39243832_palette[] = {200, 13, 7, 7, 7, 30, 30, 1};
static const struct Array string_calls_39243832_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_4258573(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  ((uint8_t *)__builtin_mempcpy(p, a24_u8, m + 1));
  uint64_t t = (uint64_t)strlen((const char *)(p)) * 1024;
  uint64_t t2 = t + n * 32;
  return t2 + m;
}
static const uint64_t string_calls_4258573_inputs[] = {
    0x9cf39f27dfd54aed, 219, 2,
    0x8a3d1a365b0df3e6, 47, 0,
    0xc049c0b12e4f0617, 73, 1,
    0x791c0d814597ec93, 191, 0,
    0x6a30b3a719a8c91d, 64, 1,
    0xb1d0c43b011d81af, 32, 2,
    0x5384de1c4c8a1158, 67, 0,
    0xdff8eee00d442683, 16, 1,
    0x4312e07d80de0c77, 132, 1,
    0xde0ec68545aad07d, 157, 2,
    0x38a9ac962e630180, 39, 3,
    0xb27a8d6bb57c9357, 136, 1,
};
static const uint64_t string_calls_4258573_palette[] = {2, 6, 127, 31, 8, 1, 0x80000000, 0};
static const struct Array string_calls_4258573_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_44579127(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  __builtin___memcpy_chk(p, a24_u8, m + 1, __builtin_object_size(p, 0));
  return ((uint64_t)strlen((const char *)(p)) - 1024) + n * 32 + m;
}
static const uint64_t string_calls_44579127_inputs[] = {
    0xcfd8028a77039a08, 183, 2,
    0x15849c7ac4e2d8b9, 189, 3,
    0x8938b6c4abfac541, 71, 3,
    0xeeffcec7f4ea2839, 154, 3,
    0xef5eee1b4758758b, 51, 0,
    0xb2b75cbfdf810dcc, 124, 1,
    0x934b8b9a73093909, 201, 1,
    0xa09a98baa2b3f491, 102, 3,
    0xcf561e0427e59c6d, 235, 3,
    0x17c2a8d120c9e37c, 161, 2,
    0xac4903a7b16083ad, 101, 2,
    0xaa200dd73b1fb9da, 209, 1,
};
static const uint64_t string_calls_44579127_palette[] = {200, 13, 7, 7, 7, 30, 30, 1};
static const struct Array string_calls_44579127_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined __GNUC__ && defined __GLIBC__
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_4772904(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  __builtin___memcpy_chk(p, a24_u8, n + 2, __builtin_object_size(p, 0));
  return ((uint64_t)strlen((const char *)(p)) - 1024) + n * 32 + m;
}
static const uint64_t string_calls_4772904_inputs[] = {
    0x854c87240e1e2de2, 183, 2,
    0xdbe204841122f92a, 124, 1,
    0x67352f0fb46043eb, 71, 3,
    0x5a6a7ae5dc19328a, 154, 3,
    0x76a02e48da2145da, 51, 0,
    0xfa69174c3e54bcd0, 201, 1,
    0x38d3d1ca8f6a4528, 189, 3,
    0x863647d4c45c829c, 102, 3,
    0x1a37f93639a15238, 235, 3,
    0x956d390ec7a9d188, 161, 2,
    0x212dc48772ea266d, 101, 2,
    0x126336c283ff4b84, 209, 1,
};
static const uint64_t string_calls_4772904_palette[] = {200, 216, 124, 7, 7, 30, 30, 2};
static const struct Array string_calls_4772904_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch copy_of_length_plus_one.
NOINLINE uint64_t string_calls_89725570(uint8_t *p) {
  a24_u8[9] = 0;
  b12_u8[7] = 0;
  o32_u8[31] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  uint64_t m = (uint64_t)strlen((const char *)(b12_u8));
  ((uint8_t *)__builtin_mempcpy(p, a24_u8, n));
  uint64_t t = (uint64_t)strlen((const char *)(p)) * 1024;
  uint64_t t2 = t + n * 32;
  return t2 + m;
}
static const uint64_t string_calls_89725570_inputs[] = {
    0x8379b6bfd84e073f, 219, 2,
    0x543db14e555cf85f, 47, 0,
    0x3211f1590e99f50e, 16, 1,
    0xafb903b0e9334307, 157, 2,
    0x6a30b3a719a8c91d, 64, 1,
    0x18de9e337e84c4e3, 32, 2,
    0xa13246c63e503754, 67, 0,
    0x3c8d5699baacb46a, 132, 1,
    0xbf180c73aac5204a, 39, 3,
    0x41ca720beacb1f91, 191, 0,
    0xe01c0b0129ed799f, 136, 1,
    0x5f807458ac14c9ba, 87, 3,
};
static const uint64_t string_calls_89725570_palette[] = {2, 6, 127, 30, 8, 32, 0x80000, 0};
static const struct Array string_calls_89725570_arrays[] = {{a24_u8, 24, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

// From the sketch copy_of_part_of_measured_string.
NOINLINE uint64_t string_calls_4177613(uint8_t *p) {
  a24_u8[0] |= 1;
  a24_u8[9] = 0;
  o32_u8[19] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  memcpy(p, a24_u8, 7);
  return (uint64_t)strlen((const char *)(p)) * 32 + n;
}
static const uint64_t string_calls_4177613_inputs[] = {
    0xe5fcede720b7cf1b, 133, 2,
    0xaf7058b7cda0d0d4, 231, 2,
    0x17f9199106b83ce0, 11, 2,
    0x6bfb515c952c00e, 208, 1,
    0x46699fe65f91d2ba, 139, 3,
    0xe1d4f7c9627600b, 184, 0,
    0x9c903e45ea9f4268, 138, 1,
    0x7a3187a2082d5201, 148, 0,
    0xe501c4314959f541, 46, 3,
    0x299e027b4a9b68bb, 142, 1,
    0xb1fb6eac2a9f738d, 37, 0,
    0x5e4b694381138e5b, 221, 3,
};
static const uint64_t string_calls_4177613_palette[] = {19, -6, 154, 33, 19, -1, -128, 4};
static const struct Array string_calls_4177613_arrays[] = {{a24_u8, 24, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};

#if defined ALL
// From the sketch copy_of_part_of_measured_string.
NOINLINE uint64_t string_calls_4337720(uint8_t *p) {
  a24_u8[0] |= 1;
  a24_u8[9] = 0;
  o32_u8[19] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  memcpy(p, a24_u8, n - 1);
  return (uint64_t)strlen((const char *)(p)) * 32 + n;
}
static const uint64_t string_calls_4337720_inputs[] = {
    0x12d9a615b2e01f2e, 168, 0,
    0x8ad6eb9f010efc2a, 137, 0,
    0x9f1fb42d9986a16b, 142, 1,
    0xd396252ec256253b, 205, 3,
    0x3cba3891e3cd4108, 184, 1,
    0x51e5860857a0765b, 21, 0,
    0x1d82b244728248d8, 12, 3,
    0xf3e5082c30c5cfc7, 160, 1,
    0xd0da328161eeca90, 38, 0,
    0x38c01d82f180a8fe, 65, 3,
    0xd555b2f4f50ed075, 235, 1,
    0x19f2ab173187ee0b, 225, 3,
};
static const uint64_t string_calls_4337720_palette[] = {-1024, 2, 8, 2, 255, 254, 194, -1};
static const struct Array string_calls_4337720_arrays[] = {{a24_u8, 24, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

// From the sketch copy_of_part_of_measured_string.
NOINLINE uint64_t string_calls_56099540(uint8_t *p) {
  a24_u8[0] |= 1;
  a24_u8[9] = 0;
  o32_u8[19] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  memcpy(p, a24_u8, n + 1);
  return (uint64_t)strlen((const char *)(p)) * 32 + n;
}
static const uint64_t string_calls_56099540_inputs[] = {
    0x72630e77cb3887e6, 133, 2,
    0x275d025c636a2c51, 231, 2,
    0xae3f786a2d4d1471, 11, 2,
    0x1001300b252530ad, 208, 1,
    0x65a1e4d9a552bebe, 139, 3,
    0x781402d7aa92270d, 184, 0,
    0x30e63143d121248c, 138, 1,
    0x6a2e153e04e9d0e7, 148, 0,
    0xd2d2533a69bf556e, 46, 3,
    0x9d10c28ff0384934, 142, 1,
    0xb1bad74089b14a54, 37, 0,
    0xa80b88e639aaa4f, 221, 3,
};
static const uint64_t string_calls_56099540_palette[] = {19, -20, 154, 128, 10, -1, -129, 4};
static const struct Array string_calls_56099540_arrays[] = {{a24_u8, 24, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};

#if defined ALL
// From the sketch copy_of_part_of_measured_string.
NOINLINE uint64_t string_calls_61593282(uint8_t *p) {
  a24_u8[0] |= 1;
  a24_u8[9] = 0;
  o32_u8[19] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  memcpy(p, a24_u8, n + 1);
  uint64_t t = (uint64_t)strlen((const char *)(p)) * 32;
  return t + n;
}
static const uint64_t string_calls_61593282_inputs[] = {
    0xd15ba87400bc0a97, 146, 2,
    0x9d10c28ff0384934, 142, 1,
    0xb0a82e9f74489c5c, 178, 1,
    0x5ff786a3492f346, 222, 3,
    0x2472ef311ec8b872, 218, 3,
    0x7277d04859968150, 229, 0,
    0x8c2b0b71fe8a1da7, 213, 1,
    0x7cf752d81491176d, 36, 1,
    0x6c86759b6fdead1b, 172, 2,
    0x8b5bfe9efef87a74, 155, 3,
    0x9bd872f47878fad1, 92, 2,
    0x6caddc5d31f7e10, 129, 0,
};
static const uint64_t string_calls_61593282_palette[] = {1056, 254, 0, 0, 255, 0, 1, 9};
static const struct Array string_calls_61593282_arrays[] = {{a24_u8, 24, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_of_part_of_measured_string.
NOINLINE uint64_t string_calls_65881805(uint8_t *p) {
  a24_u8[0] |= 1;
  a24_u8[9] = 0;
  o32_u8[19] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a24_u8));
  memcpy(p, a24_u8, 3);
  return (uint64_t)strlen((const char *)(p)) * 32 + n;
}
static const uint64_t string_calls_65881805_inputs[] = {
    0x59d4b3a122fda856, 133, 2,
    0x275d025c636a2c51, 231, 2,
    0xad45018ef44db718, 11, 2,
    0x28d8571bdc06761b, 208, 1,
    0xb8674f896521224d, 139, 3,
    0x85cf49c06657712a, 184, 0,
    0x3771ebd8ace78023, 138, 1,
    0x631b4e6f0329025c, 148, 0,
    0x79c1bd94e7b1a933, 46, 3,
    0x9d10c28ff0384934, 142, 1,
    0x1c341fa42301de80, 37, 0,
    0x6da9b7fa0b77f5fa, 221, 3,
};
static const uint64_t string_calls_65881805_palette[] = {19, -2, 154, 33, 19, -1, -128, 4};
static const struct Array string_calls_65881805_arrays[] = {{a24_u8, 24, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_over_longer_string.
NOINLINE uint64_t string_calls_54333318(uint8_t *p) {
  o32_u8[31] = 0;
  uint8_t s[16] = {117, 118, 119, 120, 121, 122};
  strcpy((char *)(p), (const char *)("abcdef"));
  memcpy(p + 0, s, 7);
  return (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(p + 3));
}
static const uint64_t string_calls_54333318_inputs[] = {
    0xa315348609e32dc2, 142, 3,
    0xec6b7b9ad936663e, 17, 2,
    0x42fe7cb37ef03b0c, 174, 2,
    0xdc010cbf3e6e8452, 129, 3,
    0x3ee88e24346f5e45, 28, 1,
    0x921c6d4a926617ac, 33, 0,
    0xc203ee035f95f377, 153, 0,
    0xfcc34741ae7e193c, 89, 2,
    0x34e8193d9661d58a, 87, 3,
    0x48d256a1435cdff1, 163, 2,
    0xf4437ee95b49bf7c, 191, 0,
    0x84fa2ac990069ef0, 108, 3,
};
static const uint64_t string_calls_54333318_palette[] = {0, 128, 117, 128, 7, 13, 228, 121};
static const struct Array string_calls_54333318_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_over_longer_string.
NOINLINE uint64_t string_calls_96972732(uint8_t *p) {
  o32_u8[31] = 0;
  uint8_t s[16] = {117, 118, 119, 120, 121, 122, 117, 118, 119, 120, 121};
  memcpy(o32_u8, "abcdef", 6);
  memmove(o32_u8 + 0, "uvwxyz\0\0abcd", 11);
  return (uint64_t)strlen((const char *)(o32_u8)) * 32 + (uint64_t)strlen((const char *)(o32_u8 + 3));
}
static const uint64_t string_calls_96972732_inputs[] = {
    0x161949b9cffc7403, 81, 0,
    0x3acc6e22e79284da, 144, 3,
    0xd0ba51365bb1e7b3, 91, 1,
    0x2c11bf56b7c0f8da, 28, 2,
    0x8440aabbaa71a7cb, 7, 2,
    0x15fb2b4c339f88f, 31, 0,
    0x67f645c8549e8d12, 41, 0,
    0x258e5d79bec0ee41, 174, 0,
    0x8d10a813fb415d5e, 108, 3,
    0xf2d70d417dbe9f46, 40, 0,
    0x4d24690fe7d8ed43, 196, 3,
    0xebe8fd896c3fbc8f, 175, 0,
};
static const uint64_t string_calls_96972732_palette[] = {128, 7, 79, 0, 128, 254, 118, 196};
static const struct Array string_calls_96972732_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch copy_then_fill.
NOINLINE uint64_t string_calls_10150217(uint8_t *p, uint8_t c) {
  uint8_t *q = ((uint8_t *)__builtin_mempcpy(p, "abcdefg", 3));
  memset(q + 0, 45, 10);
  return 0;
}
static const uint64_t string_calls_10150217_inputs[] = {
    0xd010a1c590b25ce4, 133, 2, 107,
    0xecf63bd49bb7b84c, 139, 1, 1,
    0xd852f578ad2e6237, 40, 1, 3,
    0x360cb0fa884e1c75, 169, 3, 127,
    0x3e99ef0561912997, 53, 3, 0,
    0x6c3b262cbb52d92f, 219, 0, 3,
    0x82663cd74f97d03d, 38, 3, 4,
    0xbf873420106f804f, 180, 1, 2,
    0x5b89f98fc524436e, 104, 0, 0,
    0x4703ed700e4c79bc, 236, 3, 8,
    0x5a4ee6cd6140dcb9, 203, 0, 0,
    0xf8cdc4b2a8220735, 52, 1, 1,
};
static const uint64_t string_calls_10150217_palette[] = {-9, 8, 46, 127, 9, 69, 127, 8};
static const struct Array string_calls_10150217_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_then_fill.
NOINLINE uint64_t string_calls_35117776(uint8_t *p, uint8_t c) {
  memcpy(p, (uint8_t *)"abcdefg" + 1, 3);
  g_u8 = p[3];
  memset(p + 3 + 0, 45, 2);
  return 0;
}
static const uint64_t string_calls_35117776_inputs[] = {
    0x2cc65364b59d6817, 166, 0, 2,
    0x190184a9c1b482b9, 101, 0, 127,
    0x34357fa36de9679c, 52, 2, 9,
    0x9487f8c00bd8b0bb, 199, 0, 2,
    0xf1510f354fafe29c, 156, 2, 3,
    0x313ed208883cc2a2, 141, 2, 7,
    0x9724965b0fa87657, 46, 2, 153,
    0x70c000d115f3b78b, 89, 2, 4,
    0xbf3073fceb392236, 207, 0, 1,
    0xe326b866e124e18b, 143, 2, 1,
    0xc9982164a07a6df8, 84, 1, 254,
    0xac7133a3ddf3b339, 159, 2, 251,
};
static const uint64_t string_calls_35117776_palette[] = {0, 1, 2, -46, 44, 2, 4, 128};
static const struct Array string_calls_35117776_arrays[] = {{&g_u8, 1, U8, 'g'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_then_fill.
NOINLINE uint64_t string_calls_47989009(uint8_t *p, uint8_t c) {
  o32_u8[0] = 97;
  memset(o32_u8 + 1 + 0, 45, 1);
  return 0;
}
static const uint64_t string_calls_47989009_inputs[] = {
    0xc47f150a394adaef, 154, 2, 15,
    0xab972b9517501dee, 84, 1, 2,
    0xb7ecf43483ab0a50, 197, 0, 0,
    0x8f233b8a82c25024, 65, 1, 45,
    0x8b3299e302864269, 85, 2, 254,
    0xd076145ae55f3648, 235, 1, 95,
    0x7e3d2357c179cbac, 42, 2, 254,
    0x5de2c12bc5aea86f, 111, 1, 255,
    0xe6bd75bab7901b01, 16, 0, 255,
    0x170851f03f91d9b2, 201, 0, 159,
    0xab112297ed701c0b, 94, 2, 254,
    0xb3bfe41878ad589d, 107, 2, 43,
};
static const uint64_t string_calls_47989009_palette[] = {45, 45, -2, 45, 254, -3, 254, 6};
static const struct Array string_calls_47989009_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_then_fill.
NOINLINE uint64_t string_calls_53427964(uint8_t *p, uint8_t c) {
  p[0] = 97;
  memset(p + 1 + 1, 45, 2);
  return 0;
}
static const uint64_t string_calls_53427964_inputs[] = {
    0x92cf062df53be0b6, 151, 1, 254,
    0x5f605f7d8655ed3b, 136, 2, 3,
    0x1dcd1d768ba67817, 169, 0, 0,
    0xcc32fb22d05c9a3, 208, 1, 45,
    0xdca83fc1b4cb6969, 191, 0, 87,
    0xb74f354a30a5e139, 53, 3, 253,
    0xab7e4cf336081600, 48, 0, 4,
    0x7003e19848953015, 41, 0, 9,
    0x39befb3631af4150, 134, 2, 252,
    0x6742d328bffa7ec9, 2, 1, 99,
    0x95d0f8d7795f1cc, 212, 2, 252,
    0x3a3e424e0f1a98f6, 167, 2, 98,
};
static const uint64_t string_calls_53427964_palette[] = {0, 4, 66, 0x5a00000000001, 5, 3, 0, 0x5a00000000000};
static const struct Array string_calls_53427964_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch copy_then_fill.
NOINLINE uint64_t string_calls_74522605(uint8_t *p, uint8_t c) {
  o32_u8[0] = 97;
  memset(o32_u8 + 1 + 0, 0, 7);
  return 0;
}
static const uint64_t string_calls_74522605_inputs[] = {
    0xe33fd4be8d2ac4e8, 201, 1, 9,
    0xeeb63bdb0954605b, 209, 3, 2,
    0xce5f48bc920a3a07, 214, 0, 97,
    0x12b8cc501e9e67b9, 155, 2, 13,
    0x5cd117bd83fdb172, 54, 0, 8,
    0x51738487916d8e95, 213, 0, 96,
    0x471aeda41d59bb26, 2, 0, 1,
    0xee111011440cffa4, 21, 0, 4,
    0xf2b2825555d30f25, 70, 0, 97,
    0x1b287b7f3382c8e9, 203, 3, 248,
    0x28adec033db06558, 114, 1, 9,
    0xb9e4e8c2102e5475, 27, 2, 249,
};
static const uint64_t string_calls_74522605_palette[] = {235, 194, 253, 1, 127, 128, 4, 255};
static const struct Array string_calls_74522605_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_21465076(int32_t c) {
  int64_t x = c;
  memset(a4_i64 + 1, 1, 4);
  return a4_i64[1];
}
static const uint64_t string_calls_21465076_inputs[] = {
    ENDIAN(0xebf70a33b4c42ac2, 0x4176f2e94d5a993b), 206, -2,
    ENDIAN(0x5ce8e3953b2339c6, 0x5bbf585409f17db0), 219, 3,
    ENDIAN(0x531980a32cbd7a14, 0xd034d9b0e97921c1), 170, 0,
    ENDIAN(0xafeabc165a65d394, 0x54a1857c3b46b475), 213, 0xffffffff80000000,
    ENDIAN(0x88b441d4253b028d, 0x5cf9ae1e1f6aa3a), 165, 0xffffffff80000001,
    ENDIAN(0xba3bf712a4b6c966, 0x5ef2c0788597aa47), 92, 8,
    ENDIAN(0x6ff35b563ce6cd50, 0x86e15b75b788e755), 56, 1,
    ENDIAN(0x680070ff7dee1595, 0xff327cb70a68c6da), 130, 0x7fffffff,
    ENDIAN(0x8012d519bdde56ca, 0x3a52725cc2e470c0), 39, -1,
    ENDIAN(0x4099632bab9a1191, 0xca3441ba0c7af253), 68, 2,
    ENDIAN(0x531980a32cbd7a14, 0xd034d9b0e97921c1), 80, 0x7ffffffe,
    ENDIAN(0x81727c50ca16b74b, 0x925b8d8a98e4fbd0), 191, 2,
};
static const uint64_t string_calls_21465076_palette[] = {0, 0xa51f126, 4, 0x7fffffffffffffff, 2, 2, -4, 0};
static const struct Array string_calls_21465076_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_2778217(int32_t c) {
  int64_t x = c;
  memset(a4_i64, (int16_t)c, 16);
  return a4_i64[0];
}
static const uint64_t string_calls_2778217_inputs[] = {
    0xda973e49e930feb6, 228, 1,
    0xbed167d5095f2cc5, 58, 0xffffffff80000000,
    0xed9d2966bd4157eb, 168, 0x79cf40fc,
    0xc79c769e2916f7b, 183, -1,
    0x94a8e5dee91bc25b, 176, -15,
    0x727255ccd54999cc, 189, 9,
    0x4602d7779a02dccd, 231, 0xfffffffff1a02e6a,
    0x6b9a2a1900000000, 135, 0,
    0x7fcd77112c66b0a0, 161, 0x7ffffffe,
    0x423e8a041a9eb548, 168, 0x7fffffff,
    0xf198781647eacaed, 5, 1,
    0xa942c13ababababa, 209, 6,
};
static const uint64_t string_calls_2778217_palette[] = {0x7fffffffffffffff, 0, 0x80000000, 0xffffffff80000000, 0, 0x17ca504a, 9, 1};
static const struct Array string_calls_2778217_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_46457047(int32_t c) {
  int64_t x = c;
  memset(a4_i64, (int16_t)c, 1);
  return a4_i64[0];
}
static const uint64_t string_calls_46457047_inputs[] = {
    ENDIAN(0xf69726dafd4d5a43, 0x89d27f2ef595222b), 44, 0xffffffffdfaf6358,
    0x48dd42575e2dff9d, 21, -1,
    ENDIAN(0x32ab0e7758062d85, 0xd0eadcccada306e5), 114, 9,
    ENDIAN(0xc552fba56a9dface, 0x754b792de39dface), 14, 0xffffffff80000001,
    ENDIAN(0x8663369d92266603, 0xc6758455d95222b), 92, 0,
    ENDIAN(0x573df0d4225a3be0, 0x555d144121409c56), 217, 6,
    ENDIAN(0x7f60588dac2d67f3, 0xe7b7e01fa1d51013), 168, 0x7fffffff,
    ENDIAN(0xdff50d8d4584f26, 0x51f8fc913e536056), 135, 1,
    ENDIAN(0xc768a720b3ee1d3c, 0x876078f0265ba79c), 161, 0x7ffffffe,
    ENDIAN(0x2fad297870a4fba0, 0x719bb388729a29fa), 229, 0xffffffff80000000,
    ENDIAN(0xa6847199391d5b76, 0xb683c5e0328ae5d6), 239, -3,
    ENDIAN(0xbdc1fe91b9ff460b, 0x606656315c0f4443), 230, 2,
};
static const uint64_t string_calls_46457047_palette[] = {1, -1, 1, 0, 2, -3, 0x7fffffff, 7};
static const struct Array string_calls_46457047_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_52537816(int32_t c) {
  uint32_t x = c;
  memset(&x, 0x1234, 4);
  return x;
}
static const uint64_t string_calls_52537816_inputs[] = {
    0x34343434, 0, 0x7ffffffe,
    0x34343434, 0, -2048,
    0x34343434, 0, 0xffffffff80000001,
    0x34343434, 0, 0x16f318e7,
    0x34343434, 0, 0xffffffff80000000,
    0x34343434, 0, 0x7fffffff,
    0x34343434, 0, 0,
    0x34343434, 0, 1,
    0x34343434, 0, -1,
    0x34343434, 0, 3,
    0x34343434, 0, 0xffffffffa5b60610,
    0x34343434, 0, 5,
};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_5269615(int32_t c) {
  int64_t x = c;
  memset(a4_i64 + 1, 1, 16);
  return a4_i64[1];
}
static const uint64_t string_calls_5269615_inputs[] = {
    0x77b0691818f7461f, 206, -2,
    0x1f5462a67e5a23ff, 170, 0,
    0x25da1d65179ca798, 213, 0xffffffff80000000,
    0xe954f9be76d7ac78, 165, 0xffffffff80000001,
    0x5bd9864d1f1f1f1f, 92, 8,
    0x9e33d19785dc9b86, 219, 15,
    0xcdafaa311dbbebbf, 56, 1,
    0x4939ed1c465ee2c5, 130, 0x7fffffff,
    0xc15dc31c0897b88a, 39, -1,
    0x40ac5151f1f1f1f, 68, 2,
    0x1f5462a67e5a23ff, 80, 0x7ffffffe,
    0x23100b8b447f0d04, 191, 2,
};
static const uint64_t string_calls_5269615_palette[] = {0, 0xa51f126, 16, 0x7fffffffffffffff, 2, 2, -16, 0};
static const struct Array string_calls_5269615_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_as_assignment.
NOINLINE uint64_t string_calls_71946830(int32_t c) {
  int64_t x = c;
  memset(a4_i64, (int16_t)c, 8);
  return a4_i64[0];
}
static const uint64_t string_calls_71946830_inputs[] = {
    0xba9c7ff56cbd46f8, 228, 1,
    0x15c39d3ffa47fdee, 58, 0xffffffff80000000,
    0x4fa8d15e7d2f0cb0, 168, 0x79cf40fc,
    0xc79c769e2916f7b, 183, -1,
    0x3a67aca18ebf9dd9, 176, -7,
    0x3e623ddac336fd13, 189, 9,
    0xdfad827275dda35b, 231, 0xfffffffff1a02e6a,
    0x43feb9c0dbdac68e, 135, 0,
    0xcbb714470841772e, 161, 0x7ffffffe,
    0x13833326da8c6a0d, 168, 0x7fffffff,
    0x6c00cdcf47eacaed, 5, 1,
    0xf3e70b64a8a81e01, 209, 6,
};
static const uint64_t string_calls_71946830_palette[] = {0x7fffffffffffffff, 0, 0x80000000, 0xffffffff80000000, 0, 0x17ca504a, 9, 1};
static const struct Array string_calls_71946830_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch initialised_array.
NOINLINE uint64_t string_calls_14133576(int32_t i) {
  uint8_t s[16] = {97, 98, 99};
  s[3] = 120;
  memcpy(o16_u8, s, 16);
  return (uint64_t)strnlen((const char *)(s), 16) * 32 + 0;
}
static const uint64_t string_calls_14133576_inputs[] = {
    0xd8920f1676cfaaa4, 96, 2,
    0xd8920f1676cfaaa4, 176, 3,
    0xd8920f1676cfaaa4, 14, 0,
    0xd8920f1676cfaaa4, 14, 3,
    0xd8920f1676cfaaa4, 129, 1,
    0xd8920f1676cfaaa4, 73, 0,
    0xd8920f1676cfaaa4, 160, 0,
    0xd8920f1676cfaaa4, 156, 3,
    0xd8920f1676cfaaa4, 6, 3,
    0xd8920f1676cfaaa4, 21, 4,
    0xd8920f1676cfaaa4, 159, 1,
    0xd8920f1676cfaaa4, 11, 3,
};
static const uint64_t string_calls_14133576_palette[] = {0x80000000, 0, 9, 0, 0, 0, 41, 0x94820445};
static const struct Array string_calls_14133576_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch initialised_array.
NOINLINE uint64_t string_calls_28488050(int32_t i) {
  uint8_t s[5] = {97, 98};
  memcpy(o16_u8, s, 5);
  uint64_t t = (uint64_t)strnlen((const char *)(s), 5) * 32 + (uint64_t)strlen((const char *)(s + 3));
  return t;
}
static const uint64_t string_calls_28488050_inputs[] = {
    0x66495be2e1d88c8, 73, 4,
    0x78abea05bc17c18d, 205, 0,
    0xcecc89e76edea7d9, 52, 2,
    0x21b21d3b6979b50, 237, 4,
    0x5af0830e281cada2, 113, 3,
    0x6af4fbad42a4502, 176, 4,
    0xa805106dbec7c4fe, 7, 1,
    0xaada3edff889d6c3, 53, 2,
    0x90145e5b6e36de24, 21, 3,
    0x37cac3574816f5d0, 212, 3,
    0xc9500a69e1b81519, 239, 2,
    0xa805106dbec7c4fe, 7, 0,
};
static const uint64_t string_calls_28488050_palette[] = {97, 0xffffffff80000000, 0x7fffffff, 5, 0x7ffffffe, 0xa6d07af, 254, 97};
static const struct Array string_calls_28488050_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch least_length_and_store.
NOINLINE uint64_t string_calls_50064851(uint8_t *p, uint8_t c) {
  o24_u8[9] = 0;
  o24_u8[23] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(p));
  if (n < 2)
    return 99;
  STORE(uint16_t, p + 4, 0x7878);
  return n * 32 + (uint64_t)strlen((const char *)(p + 2));
}
static const uint64_t string_calls_50064851_inputs[] = {
    0xbd44c747afcf657a, 12, 0, 1,
    0xfb79b99354ed0f96, 220, 0, 240,
    0x55810ab8f54204b0, 166, 2, 253,
    0xe6fa7bc0823d7752, 53, 1, 128,
    0xdf2338717855a105, 25, 2, 3,
    0xfe5189efc6e6839d, 6, 3, 8,
    0xa1eb08ba30fae346, 214, 2, 128,
    0x23786e419bc2c3e, 142, 0, 254,
    0xb66b848b3da7d4f7, 86, 2, 120,
    0xf75a64f002bc8868, 234, 3, 254,
    0xf3f2a3de625c2741, 18, 3, 0,
    0xb6687be6288379f6, 5, 0, 229,
};
static const uint64_t string_calls_50064851_palette[] = {92, -1, 0x7fffff, 3, 0x800000, -22, 6, 254};
static const struct Array string_calls_50064851_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch least_length_and_store.
NOINLINE uint64_t string_calls_9561372(uint8_t *p, uint8_t c) {
  o24_u8[9] = 0;
  o24_u8[23] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(p));
  if (n < 2)
    return 99;
  memcpy(p, "xyz", 3);
  return n * 32 + (uint64_t)strlen((const char *)(p + 2));
}
static const uint64_t string_calls_9561372_inputs[] = {
    0xff5c9eef4793e08b, 52, 3, 1,
    0x73a44e4772786bb5, 107, 2, 99,
    0x96ee4f78430b1cf7, 28, 2, 15,
    0xc37d88a8d292cf14, 10, 0, 32,
    0x22774ed10c5e8fd, 166, 2, 1,
    0x6dd471ad2a34f78d, 164, 0, 0,
    0x434501d506cea7db, 193, 3, 127,
    0x31cad4cd87366bca, 236, 1, 255,
    0x7f264421db0dca1d, 133, 2, 8,
    0xa56345fa98280b5b, 21, 3, 255,
    0xa296fd9a46cd3821, 21, 2, 8,
    0xce93a84c252c84ab, 48, 0, 0,
};
static const uint64_t string_calls_9561372_palette[] = {191, 9, 0, -8, 10, 5, 6, 4};
static const struct Array string_calls_9561372_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_across_a_store.
OPAQUE int32_t string_calls_36208378_touch(uint8_t *q, uint8_t c) {
  q[1] = c;
  return 0;
}
NOINLINE uint64_t string_calls_36208378(uint8_t *p, uint8_t *q, uint8_t c, int32_t i) {
  o24_u8[23] = 0;
  o24_u8[9] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(p));
  q[i] = c;
  uint64_t t = n * 32 + (uint64_t)strlen((const char *)(p));
  return t;
}
static const uint64_t string_calls_36208378_inputs[] = {
    0x7356d2b3b4da9fd9, 228, 3, 0, 1, 2,
    0xa6ac2fb2c087211b, 206, 1, 2, 2, 0,
    0x29734b2c17d3f598, 78, 2, 2, 253, 1,
    0x33b26adbe92a05aa, 119, 2, 2, 15, 0,
    0xd01718750102aaf, 21, 2, 0, 128, 4,
    0x92372f8e24f83df2, 153, 3, 1, 224, 0,
    0x8059c9551f1a1ea2, 227, 0, 0, 253, 3,
    0x98f6d1bf03574034, 65, 3, 0, 255, 1,
    0xc7bd2831439660e9, 97, 3, 2, 0, 2,
    0xcd476e7b994fe2b0, 1, 1, 2, 127, 4,
    0x212d5b1150fdaddf, 186, 1, 3, 2, 2,
    0x41e47f7732517427, 220, 0, 3, 1, 4,
};
static const uint64_t string_calls_36208378_palette[] = {9, 9, 0, 32, 16, 1, 160, 18};
static const struct Array string_calls_36208378_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_across_a_store.
OPAQUE int32_t string_calls_48966208_touch(uint8_t *q, uint8_t c) {
  q[1] = c;
  return 0;
}
NOINLINE uint64_t string_calls_48966208(uint8_t *p, uint8_t *q, uint8_t c, int32_t i) {
  o24_u8[23] = 0;
  o24_u8[9] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(p));
  b8_u8[i] = c;
  return n * 32 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_48966208_inputs[] = {
    0x569842d57adb1944, 209, 2, 2, 0, 3,
    0x2580cfce67ff578a, 5, 0, 1, 1, 2,
    0x48c1fd5fd1fd1894, 159, 0, 2, 255, 1,
    0x4cf592fdec31ddec, 115, 2, 1, 45, 3,
    0x577fdbca710a8e4, 76, 1, 1, 225, 0,
    0xcd6577e4b8f726a9, 3, 1, 3, 254, 3,
    0x51f51e824716600c, 150, 2, 3, 6, 3,
    0xdffa19e7056540a3, 56, 2, 0, 255, 3,
    0xe890d76c83b04516, 62, 3, 1, 1, 0,
    0x7f3685b50e2c5068, 55, 2, 0, 2, 2,
    0x723e58ae9ed731a7, 144, 1, 2, 164, 2,
    0x5fde0b822cdf44e9, 176, 3, 3, 1, 3,
};
static const uint64_t string_calls_48966208_palette[] = {9, 40, 33, -1, 4, 0, 1, 254};
static const struct Array string_calls_48966208_arrays[] = {{b8_u8, 8, U8, 'b'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_16847114(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(o24_u8), (const char *)("abcdefg"));
  o24_u8[4] = 120;
  return (uint64_t)strlen((const char *)(o24_u8 + 0)) * 256 + o24_u8[5];
}
static const uint64_t string_calls_16847114_inputs[] = {
    0xdf79be17468966e3, 235, 2, 1, 1,
    0x688a1095326c225, 217, 3, 254, 2,
    0xbf411e2087c6e5d7, 116, 3, 255, 1,
    0x860206f45cc10080, 46, 3, 248, 3,
    0xd8dbe07c2e21d58a, 182, 2, 7, 1,
    0x2378e091741614f2, 191, 2, 0, 4,
    0xeaacd8ad03308c1d, 215, 3, 4, 4,
    0xfac4ad81518e7950, 106, 0, 1, 4,
    0xa792b316f58f5171, 52, 1, 0, 2,
    0x47d7f937691ed98e, 171, 1, 24, 3,
    0x495b789d43b6c7bd, 238, 0, 31, 2,
    0xcba7a6a3fa009951, 95, 3, 3, 2,
};
static const uint64_t string_calls_16847114_palette[] = {-1, 257, 148, 1, 0, 7, 6, 256};
static const struct Array string_calls_16847114_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_31292165(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("abc"));
  p[2] = c;
  uint64_t t = (uint64_t)strlen((const char *)(p + 0)) * 256;
  uint64_t t2 = t + p[5];
  return t2;
}
static const uint64_t string_calls_31292165_inputs[] = {
    0xfbe31bd55e2c5e14, 47, 0, 254, 5,
    0x8f3e5611a7e2cb6d, 24, 0, 0, 2,
    0xe02a15d1d0d6e9ee, 176, 0, 1, 1,
    0x35a68baa88a34aa3, 146, 2, 255, 1,
    0xcc2b7d7053784411, 193, 0, 251, 0,
    0x869ee9676936e8e6, 206, 3, 127, 0,
    0x480e2792b65439fc, 6, 1, 11, 2,
    0xd29e61fe845b706b, 187, 1, 6, 3,
    0x8237b470d46ab355, 151, 2, 128, 3,
    0xba7186df38076ed3, 69, 3, 254, 3,
    0xa5e249588bc11bbe, 162, 3, 0, 3,
    0x26e3c4561638bb6e, 224, 0, 1, 0,
};
static const uint64_t string_calls_31292165_palette[] = {128, 3, 127, -128, -1, 0, 10, 11};
static const struct Array string_calls_31292165_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_5778941(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("a"));
  p[i] = 0;
  return (uint64_t)strlen((const char *)(p + 0)) * 256 + p[1];
}
static const uint64_t string_calls_5778941_inputs[] = {
    0x1dc48e3a14d55770, 124, 1, 0, 2,
    0x118adca45b22debd, 160, 3, 255, 0,
    0x72cfcb9a4e78521e, 14, 0, 255, 3,
    0xe10f5ed1ce6b1e9, 50, 1, 79, 1,
    0xb6cd16881ba8b6aa, 9, 3, 2, 4,
    0xb3871d4943469407, 93, 0, 0, 2,
    0x37f049d6fd47d867, 208, 1, 0, 4,
    0x2d38ff7c1b02269f, 48, 2, 254, 5,
    0x5d878cb2432cad3b, 183, 3, 2, 2,
    0xd2256518e8c642ae, 227, 2, 0, 4,
    0xede15a3680ee5b5b, 137, 0, 0, 3,
    0x2ea5c1ac5ad6faf, 165, 3, 255, 5,
};
static const uint64_t string_calls_5778941_palette[] = {32, 127, 195, 103, 0, 127, -2, 0};
static const struct Array string_calls_5778941_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_7066663(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("abc"));
  p[2] = (c & 1) ? 120 : 0;
  uint64_t t = (uint64_t)strlen((const char *)(p + 0)) * 256;
  uint64_t t2 = t + p[5];
  return t2;
}
static const uint64_t string_calls_7066663_inputs[] = {
    0x1fef2d78212203e2, 47, 0, 254, 5,
    0xb7e26c26382a3256, 162, 3, 191, 3,
    0x8d38a9d812417548, 187, 1, 6, 3,
    0xf8995823cc2d584f, 176, 0, 1, 1,
    0x53bd0cb71ba347c, 147, 3, 127, 0,
    0x23c5774c653b93f5, 151, 2, 0, 3,
    0xec1dbbba08586f2, 146, 2, 255, 1,
    0xb0e8abb3155dc3b5, 64, 2, 128, 2,
    0x3c989113ccc7f04c, 206, 3, 5, 0,
    0xd0135f568b18108d, 69, 3, 254, 3,
    0x8f3e5611a7e2cb6d, 24, 0, 0, 2,
    0xd86ded6222a4b115, 224, 0, 1, 0,
};
static const uint64_t string_calls_7066663_palette[] = {6, 3, 6, -126, 1, 0, 127, 63};
static const struct Array string_calls_7066663_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_72936230(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("abc"));
  p[2] = 0;
  uint64_t t = (uint64_t)strlen((const char *)(p + 0)) * 256;
  uint64_t t2 = t + p[5];
  return t2;
}
static const uint64_t string_calls_72936230_inputs[] = {
    0x1fef2d78212203e2, 47, 0, 254, 5,
    0x8f3e5611a7e2cb6d, 24, 0, 0, 2,
    0xf578bf363c70f507, 176, 0, 1, 1,
    0x2f22f0084f01274a, 146, 2, 255, 1,
    0xb04b92e5d39f6b94, 193, 0, 251, 0,
    0x116fd5a312bf2a43, 206, 3, 127, 0,
    0xa11e5606919a0de1, 171, 3, 254, 1,
    0x44315782399b75a1, 187, 1, 6, 3,
    0xd0135f568b18108d, 69, 3, 254, 3,
    0xa5e249588bc11bbe, 162, 3, 0, 3,
    0x3c326dba81d2c687, 224, 0, 1, 0,
    0x6535cbc626809909, 137, 1, 1, 4,
};
static const uint64_t string_calls_72936230_palette[] = {128, 3, 127, -128, -1, 0, 10, 11};
static const struct Array string_calls_72936230_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_86368787(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("a"));
  p[i] = c | 1;
  return (uint64_t)strlen((const char *)(p + 0)) * 256 + p[1];
}
static const uint64_t string_calls_86368787_inputs[] = {
    0xb581654ecbf55167, 124, 1, 1, 2,
    0x7acaafefe85439c3, 50, 1, 79, 1,
    0x97ea093cb7524f27, 14, 0, 255, 3,
    0x36a51a46c3fcfac6, 160, 3, 254, 0,
    0xf8c24c88b14d03ef, 50, 1, 0, 1,
    0xd12df3f7677c19d2, 183, 3, 2, 2,
    0xebbe23ccbe40baaa, 236, 3, 153, 4,
    0xd4b63ae5ee575de3, 50, 1, 255, 1,
    0x554c6fd2e3a67222, 123, 2, 206, 1,
    0xa59f0c1dcca36d95, 9, 3, 0, 4,
    0x9e3873e4d7ac69ee, 93, 0, 0, 2,
    0xb3d26c435eb7a744, 208, 1, 0, 4,
};
static const uint64_t string_calls_86368787_palette[] = {32, 127, 195, 103, 0, 127, -2, 0};
static const struct Array string_calls_86368787_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_byte_store.
NOINLINE uint64_t string_calls_87282716(uint8_t *p, uint8_t c, int32_t i) {
  strcpy((char *)(p), (const char *)("a"));
  p[i] = 120;
  return (uint64_t)strlen((const char *)(p + 0)) * 256 + p[1];
}
static const uint64_t string_calls_87282716_inputs[] = {
    0x3e495fefebd28338, 124, 1, 120, 2,
    0xc61068922392565a, 51, 2, 3, 1,
    0xc35f3ed2877f9c7f, 14, 0, 255, 3,
    0x320fae5a32202985, 160, 3, 135, 0,
    0xa93834b3112e74d2, 9, 3, 0, 4,
    0xb6a7b636d302d84f, 93, 0, 0, 2,
    0x49f06ca4a9b0cfff, 208, 1, 0, 4,
    0x1fa41da71087e4c7, 48, 2, 254, 5,
    0x6f87af7fef95a4d3, 183, 3, 2, 2,
    0x4d5d1f8f98111cd6, 227, 2, 255, 4,
    0xe662bec57eb8723, 137, 0, 0, 3,
    0x1d509e6df588d587, 165, 3, 255, 5,
};
static const uint64_t string_calls_87282716_palette[] = {32, 127, 195, 102, 30720, 127, -2, 103};
static const struct Array string_calls_87282716_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_short_copy.
NOINLINE uint64_t string_calls_46868215(uint8_t *p) {
  o24_u8[23] = 0;
  strcpy((char *)(p), (const char *)("ab"));
  memcpy(p + 0, (uint8_t *)"vwxyz" + 2, 4);
  return (uint64_t)strlen((const char *)(p)) * 256 + (uint64_t)strlen((const char *)(p + 3));
}
static const uint64_t string_calls_46868215_inputs[] = {
    0x9276d00657139ccd, 194, 1,
    0xff4b8900e3c8159f, 56, 3,
    0x7691533c8f837590, 239, 1,
    0x1aa095513ad817f6, 76, 0,
    0xe1071df9ac511400, 106, 1,
    0x2d964df49a0b5a3, 78, 2,
    0x7c602b53dca4f1f6, 112, 1,
    0x444d8af5877ffd80, 129, 1,
    0x37215b03a1f0e43f, 150, 2,
    0x205462b3ec32d8b9, 118, 0,
    0x5bec0762f9d5f919, 26, 0,
    0x82a2d7c5549cc55e, 2, 0,
};
static const uint64_t string_calls_46868215_palette[] = {128, 2, -5, 127, 2, 23, -23, 8};
static const struct Array string_calls_46868215_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_short_copy.
NOINLINE uint64_t string_calls_96342093(uint8_t *p) {
  o24_u8[23] = 0;
  strcpy((char *)(o24_u8), (const char *)("abcde"));
  memcpy(o24_u8 + 4, (uint8_t *)"abcde" + 0, 1);
  uint64_t t = (uint64_t)strlen((const char *)(o24_u8)) * 256;
  return t + (uint64_t)strlen((const char *)(o24_u8 + 5));
}
static const uint64_t string_calls_96342093_inputs[] = {
    0xf3cf123c5525f1ca, 55, 0,
    0xd6bcff13cfe9b526, 4, 3,
    0xe9e8f420b60e9754, 220, 0,
    0xd8a18bcc0a622596, 105, 3,
    0x61262196438cabef, 84, 0,
    0xb341ba629a81588b, 147, 0,
    0xe1279b8b807329a4, 75, 3,
    0x70c4a66e4eee893a, 238, 3,
    0x6cd52abff888b38a, 29, 0,
    0x56e6606921039764, 0, 2,
    0x3259dc650dc39469, 198, 1,
    0x67d91259e483c5e6, 153, 3,
};
static const uint64_t string_calls_96342093_palette[] = {255, 50, 1, 128, 5, 139, 8193, 1};
static const struct Array string_calls_96342093_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_wide_store.
NOINLINE uint64_t string_calls_51779283(uint8_t *p, uint64_t x) {
  o24_u8[23] = 0;
  strcpy((char *)(p), (const char *)("a"));
  STORE(uint64_t, p + 4, 0x6162636465666768ull);
  uint64_t t = (uint64_t)strlen((const char *)(p + 1)) * 256 + p[1];
  return t;
}
static const uint64_t string_calls_51779283_inputs[] = {
    ENDIAN(0xbf86b7dfabd53b4c, 0x557b21fe37251e68), 112, 0, 5910,
    ENDIAN(0xad9dbe21e4da0908, 0x2b52093b91196e1c), 109, 3, 1,
    ENDIAN(0xfec594bd7f7817d, 0xa5e0c36a63476499), 191, 0, 1,
    ENDIAN(0xea506fdab113cb9b, 0x6804baf45d5330af), 126, 3, 256,
    ENDIAN(0x40a7dff28b558c39, 0x4b04726bbe8912b5), 112, 2, 4,
    ENDIAN(0x8044ee191ceadf4, 0x41b3f92f5fbdec8), 70, 1, 5,
    ENDIAN(0x275c032bc560aa72, 0xbd506d4a50b08d8e), 116, 0, 22,
    ENDIAN(0xee369825c5bd75d8, 0x6beae33f71fcdaec), 106, 3, -3,
    ENDIAN(0xb45df9116b686a42, 0x3212442b17a7cf56), 22, 3, 0x8000000000000000,
    ENDIAN(0x22629efcb45570af, 0xa016ea166094d5c3), 16, 3, 5909,
    ENDIAN(0x198b1a8349685d2b, 0x973f659cf5a7c23f), 112, 3, 257,
    ENDIAN(0xf6ca1992d4de480f, 0xf2e10a44390b78e3), 44, 1, -1,
};
static const uint64_t string_calls_51779283_palette[] = {23, 2, 0x35cc4315adddcf8a, 257, 0x6162636465666767, 5910, 0, 256};
static const struct Array string_calls_51779283_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_after_wide_store.
NOINLINE uint64_t string_calls_92207081(uint8_t *p, uint16_t x) {
  o24_u8[23] = 0;
  strcpy((char *)(o24_u8), (const char *)("abcde"));
  STORE(uint16_t, o24_u8 + 1, 0);
  return (uint64_t)strlen((const char *)(o24_u8 + 0)) * 256 + o24_u8[1];
}
static const uint64_t string_calls_92207081_inputs[] = {
    0x7bcd6beb28c85c9e, 100, 3, 1,
    0x91572bef9fc84bab, 10, 0, 6144,
    0x27ea0ab2aab5046a, 55, 2, 53347,
    0xc11d80293792cb6d, 87, 0, 65534,
    0xeb37663aad757a58, 90, 0, 65535,
    0x5a510797c1ebfc79, 207, 1, 1,
    0x92d57f75c17844b6, 34, 2, 65535,
    0x729d84fcbadd8048, 132, 0, 6143,
    0x438ebc0609f32738, 64, 2, 1,
    0x3b1752079c4908a3, 29, 1, 60429,
    0xae650f1550632d12, 37, 1, 8,
    0x12f61294b195bd9, 180, 1, 65535,
};
static const uint64_t string_calls_92207081_palette[] = {0, 6143, 65790, 155, 1, 17084, 24, 65792};
static const struct Array string_calls_92207081_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_25722591(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 0;
  strcpy((char *)(p), (const char *)(a12_u8));
  return (uint64_t)strlen((const char *)(p)) + 16 * (uint64_t)strlen((const char *)(a12_u8));
}
static const uint64_t string_calls_25722591_inputs[] = {
    0xd781cd7a40e7441, 91, 0, 255,
    0xdb968c918dc96145, 40, 2, 0,
    0xcaf59c2e940bc619, 101, 2, 2,
    0xedb4cbb2f0d34f1e, 197, 2, 8,
    0xfbdaeecf02df1689, 226, 1, 187,
    0x36d32c3af1e22ce8, 12, 0, 9,
    0x262dbf16926092dd, 31, 0, 6,
    0x9d8e10c909ee7a54, 55, 0, 3,
    0x287dbafe16dd8a73, 12, 2, 1,
    0xb33ef25a5929daa5, 70, 0, 36,
    0xb1c5162dff9df11b, 217, 1, 128,
    0xb7ed67fb00dfc509, 91, 2, 2,
};
static const uint64_t string_calls_25722591_palette[] = {8, 87, 118, 0, 35, 0, 118, -8};
static const struct Array string_calls_25722591_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_29033798(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 0;
  strcat((char *)(p), (const char *)(a12_u8));
  if (c & 2)
    strcpy((char *)(p), (const char *)(b12_u8));
  return (uint64_t)strlen((const char *)(p + 1));
}
static const uint64_t string_calls_29033798_inputs[] = {
    0xd16e2cabe345e190, 178, 3, 255,
    0x4c7a4429337022a8, 67, 1, 254,
    0xc7746c424756ea19, 211, 2, 40,
    0xcd0d1d529f4ddea6, 175, 2, 7,
    0xf08e4153d012d5ea, 32, 0, 1,
    0x7a07bf0918940634, 75, 1, 223,
    0x3e161cb5fed633ae, 66, 1, 0,
    0xad05dd1de85c4748, 15, 0, 1,
    0x64225413715708b4, 61, 1, 20,
    0x9fe432f113bca67b, 97, 1, 3,
    0x4c3a8dfc6591cfa2, 157, 0, 6,
    0xd0105dd17609b71e, 2, 2, 2,
};
static const uint64_t string_calls_29033798_palette[] = {189, 6, 5, 92, 128, 0, 247, 255};
static const struct Array string_calls_29033798_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_31066064(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 1;
  strcat((char *)(p), (const char *)(a12_u8));
  p[1] = 0;
  return (uint64_t)strlen((const char *)(p + 1));
}
static const uint64_t string_calls_31066064_inputs[] = {
    0xf745c898cf26ccbb, 178, 3, 255,
    0x4435fb477e1b9dcc, 15, 0, 1,
    0xb62c042afd2c4c2f, 47, 2, 5,
    0x18145e068c0d0122, 161, 2, 0,
    0xedf24f8be6998234, 57, 1, 2,
    0x79d64d1cf35d3004, 75, 1, 0,
    0xc04813ca73adfbb1, 214, 1, 0,
    0xbeab1c7c5e79bf19, 165, 1, 0,
    0x31539fcd4d42ae62, 102, 3, 4,
    0x648e77d5606f98de, 123, 3, 0,
    0x4bc43d334c2edab1, 232, 2, 255,
    0xce409eee825c92e3, 203, 1, 2,
};
static const uint64_t string_calls_31066064_palette[] = {255, 6, 5, 92, 128, 20, 247, -1};
static const struct Array string_calls_31066064_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_39589449(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 1;
  strcat((char *)(p), (const char *)(a12_u8));
  return (uint64_t)strlen((const char *)(p + 1));
}
static const uint64_t string_calls_39589449_inputs[] = {
    0x4d3eeff196a48fb8, 201, 0, 254,
    0xdddd570e5b6725f0, 239, 1, 7,
    0x672085ee63708d21, 4, 1, 40,
    0x66a1709519427f9e, 163, 0, 0,
    0x4de8db3fb44c4626, 47, 1, 1,
    0x2753d2d1e0850b93, 20, 2, 255,
    0x66675d8c7cd0fe38, 59, 0, 251,
    0xb8f1f58a16c43a46, 203, 0, 6,
    0xf8933befffd231b1, 147, 1, 237,
    0x5dc9b661ae350df9, 145, 3, 3,
    0x8bbbe79928ae1467, 91, 0, 128,
    0x7935d92365a3bf9e, 135, 1, 20,
};
static const uint64_t string_calls_39589449_palette[] = {0x100001, 189, 6, 5, 92, 128, 2560, 247};
static const struct Array string_calls_39589449_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_55467763(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 1;
  strcat((char *)(p), (const char *)(a12_u8));
  a12_u8[0] = 0;
  return (uint64_t)strlen((const char *)(p + 1));
}
static const uint64_t string_calls_55467763_inputs[] = {
    0x7250b6e11e392411, 178, 3, 255,
    0x46ed2ce633a88a6a, 15, 0, 1,
    0x7322891081d35421, 71, 2, 4,
    0x4de8db3fb44da343, 47, 2, 5,
    0xaf1faa385bd58737, 161, 2, 0,
    0xd24f6e477aa7b51c, 57, 1, 2,
    0x2ddc256738089fac, 75, 1, 0,
    0xf6e5a2320ee668f1, 214, 1, 0,
    0xaf6836c01993690f, 165, 1, 0,
    0x5b0c661734eab23f, 102, 3, 4,
    0x1567e247e637d592, 123, 3, 0,
    0x230d546315f1d8a3, 232, 2, 255,
};
static const uint64_t string_calls_55467763_palette[] = {255, 6, 5, 92, 128, 20, 247, -1};
static const struct Array string_calls_55467763_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_asked_late.
NOINLINE uint64_t string_calls_8135958(uint8_t *p, uint8_t c) {
  a12_u8[7] = 0;
  b12_u8[5] = 0;
  o40_u8[20] = 1;
  strcat((char *)(p), (const char *)(a12_u8));
  strcat((char *)(p), (const char *)(b12_u8));
  return (uint64_t)strlen((const char *)(p + 1));
}
static const uint64_t string_calls_8135958_inputs[] = {
    0x4d3eeff196a48fb8, 201, 0, 254,
    0x920558955578a1e5, 10, 2, 3,
    0x4de8db3fb44c4626, 47, 1, 1,
    0x5e70390b5ce4d30, 4, 1, 40,
    0xe338033c02c8200a, 239, 1, 7,
    0x17312222166fa9a8, 20, 2, 255,
    0x66675d8c7cd0fe38, 59, 0, 251,
    0x85b41e4dffb9a6, 203, 0, 6,
    0x3599320d7a56cba7, 163, 0, 0,
    0x8e9d60cf2b9c36b6, 147, 1, 237,
    0x2ecabdf66ecb853b, 145, 3, 3,
    0x1f8ad0b4204bbd6d, 91, 0, 128,
};
static const uint64_t string_calls_8135958_palette[] = {0x100001, 189, 6, 5, 92, 128, 2560, 247};
static const struct Array string_calls_8135958_arrays[] = {{a12_u8, 12, U8, 'a'}, {b12_u8, 12, U8, 'b'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch length_below_size.
NOINLINE int32_t string_calls_40630434(int32_t i) {
  for (int32_t j = 0; j < 7; j++)
    a8_u8[j] |= i;
  a8_u8[7] = 0;
  b16_u8[15] = 0;
  int32_t t = (uint64_t)strlen((const char *)(a8_u8)) == 7;
  return t;
}
static const uint64_t string_calls_40630434_inputs[] = {
    0x4f5db5381eef4825, 111, 0,
    0x6bd98530a762225d, 159, 1,
    0xe754a0c6445faf3f, 207, 0,
    0xfb84076e599778c4, 232, 0,
    0xb414d7227daa5fd5, 66, 1,
    0x17854dcb4be4d098, 224, 1,
    0xdf0bcc467ad56e6e, 142, 1,
    0xc524fa90f53b4c62, 174, 0,
};
static const uint64_t string_calls_40630434_palette[] = {0xfd0007bf, 0, -4, 128, 105, 14, 130, 7};
static const struct Array string_calls_40630434_arrays[] = {{a8_u8, 8, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch length_below_size.
NOINLINE int32_t string_calls_5679924(int32_t i) {
  for (int32_t j = 0; j < 7; j++)
    a8_u8[j] |= i;
  a8_u8[7] = 0;
  b16_u8[15] = 0;
  int32_t t = (uint64_t)strlen((const char *)(i ? a8_u8 : b16_u8)) == 7;
  return t;
}
static const uint64_t string_calls_5679924_inputs[] = {
    0x4f5db5381eef4825, 111, 0,
    0x6bd98530a762225d, 159, 1,
    0x71e1676e258cd684, 135, 0,
    0xe754a0c6445faf3f, 207, 0,
    0xb414d7227daa5fd5, 66, 1,
    0x17854dcb4be4d098, 224, 1,
    0xfb84076e599778c4, 232, 0,
    0xdf0bcc467ad56e6e, 142, 1,
};
static const uint64_t string_calls_5679924_palette[] = {0xfd0007bf, 0, -4, 128, 105, 14, 130, 7};
static const struct Array string_calls_5679924_arrays[] = {{a8_u8, 8, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch length_below_size.
NOINLINE int32_t string_calls_78453528(int32_t i) {
  for (int32_t j = 0; j < 7; j++)
    a8_u8[j] |= i;
  a8_u8[7] = 0;
  b16_u8[15] = 0;
  int32_t t = (uint64_t)strlen((const char *)(a8_u8 + i)) == 7;
  return t;
}
static const uint64_t string_calls_78453528_inputs[] = {
    0x4f5db5381eef4825, 111, 0,
    0xc524fa90f53b4c62, 174, 0,
    0xb414d7227daa5c14, 66, 1,
    0xfb84076e599778c4, 232, 0,
    0xe754a0c6445faf3f, 207, 0,
    0x17854dcb4be4ccd7, 224, 1,
    0x6bd98530a7621e9c, 159, 1,
    0xdf0bcc467ad56aad, 142, 1,
};
static const uint64_t string_calls_78453528_palette[] = {0xfd0007bf, 0, -4, 128, 105, 14, 130, 7};
static const struct Array string_calls_78453528_arrays[] = {{a8_u8, 8, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch length_of_a_choice.
NOINLINE uint64_t string_calls_89519929(int32_t i) {
  a8_u8[7] = 0;
  uint8_t *s = (i & 1) ? (uint8_t *)"abcdefg" : (uint8_t *)"abcdefgh";
  if (i & 2)
    s = (uint8_t *)"abcdefgh";
  return (int16_t)(uint64_t)strnlen((const char *)(s), 2);
}
static const uint64_t string_calls_89519929_inputs[] = {
    0x61acc58c33ba6e9d, 101, 2,
    0x7d878c59bdcfd54c, 113, 1,
    0xd6d3824efa50061a, 61, 0,
    0x9183208f3f0fb756, 84, 3,
    0x6aa56553fde86268, 149, 1,
    0x6d385b9f267504c1, 1, 2,
    0x37942ecea09c8444, 211, 1,
    0x9d7273a42cabb5b4, 114, 2,
    0x8dd2190e0801e215, 71, 2,
    0x3436333083f80ce2, 151, 1,
    0x43a3056113fbed45, 28, 3,
    0x22366814dad57b60, 131, 2,
};
static const uint64_t string_calls_89519929_palette[] = {-7, 254, 1, 0xabf2b201, 3, 0, 1, 15};
static const struct Array string_calls_89519929_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch length_of_constant.
static const uint8_t string_calls_22905382_text[6] = {97, 98, 99, 100, 101};
NOINLINE uint64_t string_calls_22905382(int32_t i) {
  return (uint64_t)strlen((const char *)(string_calls_22905382_text + i));
}
static const uint64_t string_calls_22905382_inputs[] = {
    1, 0, 4,
    2, 0, 3,
    5, 0, 0,
    0, 0, 5,
    4, 0, 1,
    3, 0, 2,
};
#endif

#if defined ALL
// From the sketch length_of_constant.
static const uint8_t string_calls_6083688_text[12] = {97, 98, 99, 100, 101};
NOINLINE uint64_t string_calls_6083688(int32_t i) {
  return (uint64_t)strlen((const char *)(string_calls_6083688_text + i));
}
static const uint64_t string_calls_6083688_inputs[] = {
    0, 0, 5,
    4, 0, 1,
    1, 0, 4,
    5, 0, 0,
    3, 0, 2,
    0, 0, 7,
    0, 0, 6,
    2, 0, 3,
};
#endif

#if defined ALL
// From the sketch length_of_row_or_field.
struct string_calls_89789996_Entry {
  uint8_t key[4];
  uint8_t text[12];
};
struct string_calls_89789996_Entry string_calls_89789996_g[2];
NOINLINE int32_t string_calls_89789996_entry(int32_t i, int32_t n) {
  strcpy((char *)(string_calls_89789996_g[i].key), (const char *)(n ? (uint8_t *)"abc" : (uint8_t *)"a"));
  strcpy((char *)(string_calls_89789996_g[i].text), (const char *)(n ? (uint8_t *)"abcdefghijk" : (uint8_t *)"abcd"));
  __asm__ volatile("" ::: "memory");
  uint8_t *s = string_calls_89789996_g[i].key;
  return (strcmp((const char *)(s), (const char *)("abcd")) == 0);
}
NOINLINE int32_t string_calls_89789996(int32_t i, int32_t n) {
  int32_t outcome = string_calls_89789996_entry(i, n);
  string_calls_89789996_g[0] = (struct string_calls_89789996_Entry){0};
  string_calls_89789996_g[1] = (struct string_calls_89789996_Entry){0};
  return outcome;
}
static const uint64_t string_calls_89789996_inputs[] = {
    0, 0, 0, 1,
    0, 0, 1, 0,
    0, 0, 0, 0,
    0, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch lengths_of_suffixes.
NOINLINE uint64_t string_calls_98316816(uint8_t *p) {
  a12_u8[4] = 0;
  strcpy((char *)(o40_u8), (const char *)("abcde"));
  uint8_t *q = o40_u8 + 2;
  uint8_t *r = q + 2;
  q[1] = 0;
  o40_u8[39] = 0;
  uint64_t t = (uint64_t)strlen((const char *)(o40_u8)) * 1024;
  uint64_t t2 = (uint64_t)strlen((const char *)(q)) * 32;
  uint64_t t3 = t + t2;
  uint64_t t4 = t3 + (uint64_t)strlen((const char *)(r));
  return t4;
}
static const uint64_t string_calls_98316816_inputs[] = {
    0xa7f84306b6ab7790, 115, 0,
    0xb3105d6688b04108, 198, 3,
    0xf85409bf15badabe, 74, 0,
    0x45de24d8d3fd6344, 19, 0,
    0x4636b58c14a0554f, 127, 2,
    0x9ab4cf18ef4d004d, 177, 1,
    0x755cc848528b5aef, 43, 2,
    0xd95c85f735433212, 104, 2,
    0xfd4dc8a894512218, 41, 1,
    0x4636b58c14a0554f, 127, 3,
    0xdc0eebc0346949c1, 100, 1,
    0x6ab85e1fb53fe4df, 134, 1,
};
static const uint64_t string_calls_98316816_palette[] = {127, -39, 39, 3, 127, 0, 0, 0};
static const struct Array string_calls_98316816_arrays[] = {{a12_u8, 12, U8, 'a'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch memory_equal_as_a_word.
NOINLINE int32_t string_calls_37712764(uint8_t *p, int32_t i, uint8_t c) {
  memcpy(b24_u8, p, 18);
  b24_u8[i] = c;
  __asm__ volatile("" ::: "memory");
  return SIGN(memcmp(p, b24_u8, 4));
}
static const uint64_t string_calls_37712764_inputs[] = {
    0x34efef1ca531b08b, 51, 0, 17, 1,
    0xf361732301098269, 111, 2, 0, 0,
    0x3ae1db848ece5f32, 160, 3, 1, 4,
    0x8eb8838de5a74f2d, 34, 3, 14, 17,
    0x482d9e854909f82b, 219, 3, 3, 254,
    0x3e5449c884835a79, 124, 1, 12, 127,
    0x69b0c3ee0dc258a0, 89, 2, 13, 179,
    0x25db4bb3000bc8bd, 87, 3, 15, 255,
    0xf365e8808447df7a, 167, 0, 1, 1,
    0xc7400717a822a134, 181, 2, 14, 1,
    0x9b7b51c8c0e4c657, 108, 1, 11, 4,
    0x540056c9e551d8d1, 153, 1, 11, 19,
};
static const uint64_t string_calls_37712764_palette[] = {0x7fffffff, -1, 1, 64, 1, -3, 128, 6};
static const struct Array string_calls_37712764_arrays[] = {{a24_u8, 24, U8, 'a'}, {b24_u8, 24, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch memory_equal_as_a_word.
NOINLINE int32_t string_calls_54310751(uint8_t *p, int32_t i, uint8_t c) {
  memcpy(b24_u8, p, 18);
  b24_u8[i] = c;
  __asm__ volatile("" ::: "memory");
  return (memcmp(p, b24_u8, 4) == 0);
}
static const uint64_t string_calls_54310751_inputs[] = {
    0x89a20999e0054653, 108, 1, 5, 3,
    0xa623356295ec8888, 82, 0, 1, 1,
    0xa8349fa2d1384522, 1, 0, 8, 254,
    0xf5a110adf0251812, 227, 3, 0, 255,
    0xdfbbae7ea308115d, 74, 3, 3, 76,
    0x5aa18b90e874249b, 24, 0, 4, 0,
    0x65d0d25eab415bdd, 50, 2, 15, 253,
    0xc6faa3d31d01b0b6, 126, 2, 8, 127,
    0xe5ad88f78e63938c, 40, 0, 17, 128,
    0xf66af76c0ee280d3, 99, 2, 5, 3,
    0x548df2bae1d0eb09, 93, 3, 15, 255,
    0xf5b217c011006641, 95, 1, 11, 45,
};
static const uint64_t string_calls_54310751_palette[] = {1, 0x480001, 0xcce1722e, 0, 17, 7, 0x7f08dfe0, 8};
static const struct Array string_calls_54310751_arrays[] = {{a24_u8, 24, U8, 'a'}, {b24_u8, 24, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch memory_equal_as_a_word.
NOINLINE int32_t string_calls_70189541(uint8_t *p, int32_t i, uint8_t c) {
  memcpy(b24_u8, p, 18);
  b24_u8[i] = c;
  __asm__ volatile("" ::: "memory");
  return (memcmp(p, b24_u8, 3) == 0);
}
static const uint64_t string_calls_70189541_inputs[] = {
    0x8da4f8e8308314e8, 13, 2, 8, 2,
    0xf69d3b58ceeeb291, 123, 1, 0, 128,
    0x58c735911aa13af8, 108, 3, 9, 127,
    0x997d41ac4d994050, 15, 3, 12, 89,
    0x13969bfeb0095d1e, 181, 0, 17, 254,
    0xa37c491c456cdbea, 177, 2, 9, 1,
    0xd4b43edfe2996a2, 239, 0, 2, 0,
    0x2a851bad72fa7df2, 44, 0, 1, 127,
    0xca27444936c56079, 54, 1, 13, 229,
    0x383ee19138234bb0, 184, 2, 2, 255,
    0x4b6935be27df099c, 16, 3, 3, 8,
    0xbb6db2c22c6a7c33, 118, 2, 10, 128,
};
static const uint64_t string_calls_70189541_palette[] = {7, 3, 7, 1, -3, 23, 127, 1};
static const struct Array string_calls_70189541_arrays[] = {{a24_u8, 24, U8, 'a'}, {b24_u8, 24, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch move_that_may_overlap.
NOINLINE int32_t string_calls_44682018(uint8_t *p, uint8_t *q, int32_t i) {
  memmove(o64_u8 + 5, a64_u8, 12 + i);
  return 0;
}
static const uint64_t string_calls_44682018_inputs[] = {
    0xfd93d7740cbd0048, 67, 0, 3, 3,
    0xd368a595ed1b0ad8, 130, 1, 1, 2,
    0xf448f284a832f191, 78, 2, 2, 1,
    0x82873686fd3abd84, 88, 2, 1, 0,
    0x58193f64e6b28e1a, 184, 1, 0, 3,
    0x767db16ebc3ca669, 69, 0, 1, 3,
    0xde2501cc940649d1, 94, 1, 0, 3,
    0x7f743d06ffb39ca8, 30, 2, 0, 1,
    0x826942a3370a2c75, 88, 2, 0, 3,
    0x856f31f98a396697, 115, 1, 3, 3,
    0xf9f3c948aa0eadb1, 67, 3, 3, 1,
    0xde6cc957ca9aae3e, 227, 1, 0, 1,
};
static const uint64_t string_calls_44682018_palette[] = {-5, 109, 0, 0x80000000, 5, 25, 24, 6};
static const struct Array string_calls_44682018_arrays[] = {{a64_u8, 64, U8, 'a'}, {o64_u8, 64, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch move_that_may_overlap.
NOINLINE int32_t string_calls_86649752(uint32_t *p, uint32_t *q, int32_t i) {
  memmove(o64_u32 + i, o64_u32, 17 + i);
  return 0;
}
static const uint64_t string_calls_86649752_inputs[] = {
    ENDIAN(0xef4f5e6222e4f7a, 0x11f706682220ad91), 39, 3, 2, 2,
    0xfe850496658ebb17, 101, 0, 3, 3,
    0x3097cfc41d10ec16, 120, 3, 2, 0,
    0x5f1488db82919fe6, 226, 2, 1, 1,
    0x88abd190bfca5aeb, 38, 3, 1, 2,
    0x295de5f27b8221e3, 226, 2, 0, 3,
    0x440c82234fd6aedd, 236, 0, 1, 3,
    ENDIAN(0x8be4888a2917a0af, 0x5236876178d05785), 15, 0, 2, 2,
    0xbc3f7bf7122e7cee, 82, 1, 1, 3,
    ENDIAN(0x667dc80f8a58c65d, 0xc9a6c77b323521c8), 35, 2, 0, 2,
    ENDIAN(0x61a302555329c337, 0x516fff6f9a778c4e), 196, 3, 1, 2,
    0x7af96acd5e50257f, 117, 3, 0, 3,
};
static const uint64_t string_calls_86649752_palette[] = {16, 0xa6774c2e, 0, 0x4c2eba7, 1, 0x7ffffffe, 1, -1};
static const struct Array string_calls_86649752_arrays[] = {{o64_u32, 64, U32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch move_within_a_record.
struct string_calls_39178208_Line {
  uint8_t head[24];
  uint8_t tail[40];
};
struct string_calls_39178208_Line string_calls_39178208_g[2];
static NOINLINE int32_t string_calls_39178208_shift(struct string_calls_39178208_Line *p, struct string_calls_39178208_Line *q) {
  memmove(p[0].tail + 3, p[0].head, 19);
  return 0;
}
NOINLINE int32_t string_calls_39178208_entry(int32_t i) {
  memcpy(string_calls_39178208_g[0].tail, a40_u8, 40);
  memcpy(string_calls_39178208_g[0].head, a40_u8 + 3, 24);
  string_calls_39178208_shift(string_calls_39178208_g, string_calls_39178208_g + i);
  memcpy(o40_u8, string_calls_39178208_g[0].tail, 40);
  return 0;
}
NOINLINE int32_t string_calls_39178208(int32_t i) {
  int32_t outcome = string_calls_39178208_entry(i);
  string_calls_39178208_g[0] = (struct string_calls_39178208_Line){0};
  string_calls_39178208_g[1] = (struct string_calls_39178208_Line){0};
  return outcome;
}
static const uint64_t string_calls_39178208_inputs[] = {
    0xb8342a751a841080, 219, 0,
    0xbb4de38f4c88ab20, 181, 1,
    0x8bafb56d5438f1a0, 9, 0,
    0x7894869d06b3a1c0, 49, 0,
    0xe525568d4d35adc0, 32, 0,
    0xb6e09ee5905771a0, 171, 0,
    0xb9b031b4fc763f40, 127, 1,
    0x2b48cf7685592a80, 238, 0,
    0x8dc1d10f4ce0a6a0, 85, 0,
    0x4b427f956313c280, 84, 1,
    0, 20, 1,
    0x353cb29b5e812420, 118, 1,
};
static const uint64_t string_calls_39178208_palette[] = {2, 0, 0, 0, -1, 0xffffffff80000001, 0xffffffff80000001, 0};
static const struct Array string_calls_39178208_arrays[] = {{a40_u8, 40, U8, 'a'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch move_within_a_record.
struct string_calls_56146522_Line {
  uint8_t head[24];
  uint8_t tail[40];
};
struct string_calls_56146522_Line string_calls_56146522_g[2];
static NOINLINE int32_t string_calls_56146522_shift(struct string_calls_56146522_Line *p, struct string_calls_56146522_Line *q) {
  memmove(p[0].tail + 5, p[0].tail, 7);
  return 0;
}
NOINLINE int32_t string_calls_56146522_entry(int32_t i) {
  memcpy(string_calls_56146522_g[0].tail, a40_u8, 40);
  memcpy(string_calls_56146522_g[0].head, a40_u8 + 3, 24);
  string_calls_56146522_shift(string_calls_56146522_g, string_calls_56146522_g + i);
  memcpy(o40_u8, string_calls_56146522_g[0].tail, 40);
  return 0;
}
NOINLINE int32_t string_calls_56146522(int32_t i) {
  int32_t outcome = string_calls_56146522_entry(i);
  string_calls_56146522_g[0] = (struct string_calls_56146522_Line){0};
  string_calls_56146522_g[1] = (struct string_calls_56146522_Line){0};
  return outcome;
}
static const uint64_t string_calls_56146522_inputs[] = {
    0xbe6ae3f6ef8e65c6, 204, 1,
    0x6c90f7f54332f263, 110, 0,
    0x5e5d29afa359b85c, 156, 1,
    0xfc1a5865eca52903, 59, 1,
    0xeda7417d0951d6fb, 40, 1,
    0x654ee34a296860ac, 180, 0,
    0xf15ec988fd8809c2, 15, 1,
    0xb7d2610f3dfb3df, 103, 1,
    0xf29fb4b1c315e644, 143, 0,
    0x4917080c7583a320, 146, 0,
    0xd1a0d71f77d4a235, 195, 0,
    0x85923205798434e1, 13, 1,
};
static const uint64_t string_calls_56146522_palette[] = {-1, 254, 24, 4, 4, 0xbe90e4c5, 127, 5};
static const struct Array string_calls_56146522_arrays[] = {{a40_u8, 40, U8, 'a'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_plus_length.
NOINLINE uint64_t string_calls_80579757(uint8_t *p) {
  o24_u8[9] = 0;
  o24_u8[23] = 0;
  a12_u8[5] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(p));
  uint64_t m = (uint64_t)strlen((const char *)(a12_u8));
  uint8_t *q = p + n;
  uint64_t t = (uint64_t)strlen((const char *)(q)) * 1024;
  uint64_t t2 = n * 32;
  uint64_t t3 = t + t2;
  uint64_t t4 = t3 + m;
  uint64_t t5 = t4 + q[0];
  return t5;
}
static const uint64_t string_calls_80579757_inputs[] = {
    0x130861f81fe63dc, 37, 3,
    0x134417603ab399b0, 155, 2,
    0x6e2988305f67edd3, 124, 3,
    0xed9a1a00d6046b76, 211, 2,
    0xc96c307c0753d549, 156, 1,
    0xc52b9c586e5be6f, 49, 3,
    0x5e35d5b967659b9, 193, 3,
    0xebbc2e83e327a83c, 187, 3,
    0xf084e078c97995f5, 121, 1,
    0x600b9c08e5468e36, 60, 1,
    0x13c444e2700be420, 166, 2,
    0xe6340a57b6a3b2fa, 226, 3,
};
static const uint64_t string_calls_80579757_palette[] = {1023, 4, -3, 7, 5, 9, 127, -54};
static const struct Array string_calls_80579757_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch print_as_copy.
NOINLINE uint64_t string_calls_29957602(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  int32_t n = sprintf((char *)(p), (const char *)("a%%c"));
  o32_u8[31] = 0;
  return n * 32 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_29957602_inputs[] = {
    0xcbee1e73ddc184c1, 196, 2, 1,
    0x5ae7c9bf2653d5c8, 153, 2, 31,
    0x440cbac64e77550d, 229, 2, 0,
    0xd4e6c9c6a0658365, 139, 1, 1,
    0x3d6b9e561297775a, 180, 1, 128,
    0x253ded0d5e87489d, 205, 3, 128,
    0xc56fcbccc7080cd2, 125, 3, 127,
    0x9ebe170d5da59d46, 160, 0, 1,
    0xa6ffbfb5973bb70, 177, 0, 32,
    0xa71ed8b86ae6c90b, 185, 1, 33,
    0x7a5fc9ffdcf772, 217, 3, 226,
    0xbf644209aa7292fc, 85, 0, 32,
};
static const uint64_t string_calls_29957602_palette[] = {0, 0, 127, 32, 0, 49, 254, 127};
static const struct Array string_calls_29957602_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__ && defined __GLIBC__
// From the sketch print_as_copy.
NOINLINE uint64_t string_calls_67911768(uint8_t *p, uint8_t c) {
  a12_u8[5] = 0;
  int32_t n = 0;
  __builtin___sprintf_chk((char *)(o32_u8), 0, __builtin_object_size(o32_u8, 1), (const char *)("%s"), (const char *)(a12_u8));
  o32_u8[31] = 0;
  return n * 32 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_67911768_inputs[] = {
    0xd956476acb96cb2c, 213, 3, 1,
    0xec6ce676c7f8dfa4, 67, 3, 128,
    0xbca7cb1f73f5b61c, 45, 1, 10,
    0xa769e87614e00d1d, 107, 0, 10,
    0xbd633d29fabb51ed, 189, 1, 0,
    0xffcc81c61831171e, 76, 0, 5,
    0xcedd7a94f69d77f1, 168, 0, 4,
    0xd5379a459662b394, 194, 3, 253,
    0x379dc336690c94fd, 84, 2, 255,
    0x993326861a09b726, 82, 2, 31,
    0xe5649727fce53d76, 16, 0, 127,
    0x825107f7f5f4f2f9, 165, 3, 32,
};
static const uint64_t string_calls_67911768_palette[] = {2, 0, 32, 0xffffffff00000001, 1, 0, 10, 30};
static const struct Array string_calls_67911768_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch printed_length_of_integer.
NOINLINE int32_t string_calls_65737596(int32_t x) {
  int32_t n = snprintf((char *)(o48_u8), 40, (const char *)("%2hu"), (unsigned)((uint32_t)x));
  return n;
}
static const uint64_t string_calls_65737596_inputs[] = {
    0x2e27004d18cba752, 58, 0xffffffff8713e4fe,
    0xf76d21ad47e54d85, 213, 1,
    0xb3b28def1b3bb245, 79, -1,
    0x3e5e09575c523374, 54, 7,
    0x47cce242f2ffd35a, 186, 0,
    0x5f1b933dfa965737, 198, 1638,
    0x78ffbb23931b1f0c, 210, 0x7fffffff,
    0xa3df62c6be7f1201, 235, 0xffffffffdebf115e,
    0x68f49b30b7ea5965, 232, 1,
    0x878676d1d410e973, 59, 1,
    0xcb141ba47003b4bb, 195, 0,
    0xa29f640bfdf4c155, 17, 40,
};
static const uint64_t string_calls_65737596_palette[] = {1, 0x7ffffffe, 2, 254, 41, 255, 39, 1639};
static const struct Array string_calls_65737596_arrays[] = {{o48_u8, 48, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch printed_length_of_long.
NOINLINE int32_t string_calls_48212325(int64_t x, int32_t w) {
  int32_t n = (uint16_t)snprintf((char *)(o64_u8), 64, (const char *)("%*.*u"), (int)(w % 4), (int)(w), (unsigned)((uint32_t)x % 11));
  int32_t t = n < 12;
  return t;
}
static const uint64_t string_calls_48212325_inputs[] = {
    0x7672ed5181d1d606, 149, 64, 5,
    0xaeadce48ed188a03, 80, 11, 12,
    0xf0ca1039f250c3bc, 50, -2, 1,
    0xe5600b9b074630a, 57, 0x8000000000000001, -3,
    0x356dce306d9ab84a, 141, 0xbb20241e68fac75, -1,
    0xea54f1b407a4be42, 66, 0, 1,
    0xa48d2d3af87faf71, 12, 1, 2,
    0xd4c58365f095d9ec, 37, 19, -12,
    0x67cb673efbbc2e39, 18, 6, 0,
    0x7e561fe3f89fcf34, 66, 0xffffffff80000000, 1,
    0xb92d1ae07fb3c105, 19, 0x7fffffff, 12,
    0xc6cedebe5df1d4af, 40, 5, 12,
};
static const uint64_t string_calls_48212325_palette[] = {9, 1, 9, 1, 40, 8, 0x8000000000000000, 0x7fffffff};
static const struct Array string_calls_48212325_arrays[] = {{o64_u8, 64, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch returned_end.
NOINLINE uint64_t string_calls_17769407(uint8_t *p) {
  a12_u8[5] = 0;
  o40_u8[20] = 0;
  uint8_t *q = ((uint8_t *)__builtin_mempcpy(p, "", (uint64_t)strlen((const char *)("")) + 1));
  strcat((char *)(q), (const char *)(a12_u8));
  int64_t t = (int64_t)((q) - (p)) * 1024;
  uint64_t t2 = (uint64_t)strlen((const char *)(p)) * 32;
  uint64_t t3 = t + t2;
  uint64_t t4 = t3 + (uint64_t)strlen((const char *)(q));
  return t4;
}
static const uint64_t string_calls_17769407_inputs[] = {
    0xe2a6c2afa449be34, 204, 2,
    0x94cdd93afedaaa9d, 239, 3,
    0xce4d49876d0a4d56, 179, 2,
    0xddb804b27c807c49, 71, 2,
    0x4577a9a208bac65a, 117, 0,
    0x1a2a76fa6231b65d, 96, 2,
    0x949c5e6826c49da0, 114, 2,
    0xd9a24813466ce6a6, 129, 0,
    0xd7292572e061c276, 173, 2,
    0x83822ebea0970744, 133, 2,
    0x65c78c725bae3c17, 115, 3,
    0x2ad16bcde299fba, 85, 3,
};
static const uint64_t string_calls_17769407_palette[] = {0, 0xffffffffc0000000, -1, 1, 255, 6, 4, 4};
static const struct Array string_calls_17769407_arrays[] = {{a12_u8, 12, U8, 'a'}, {o40_u8, 40, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch search_as_prefix_test.
NOINLINE int32_t string_calls_56047713(uint8_t *p, uint8_t *q, int32_t n) {
  a16_u8[15] = 0;
  b8_u8[2] = 0;
  memcpy(p + (n & 1), "abab", n + 1);
  uint64_t k = (uint64_t)strlen((const char *)(b8_u8));
  uint8_t *r = ((uint8_t *)strstr((const char *)(p), (const char *)("")));
  p[0] = 122;
  return k * 4 + (r == p);
}
static const uint64_t string_calls_56047713_inputs[] = {
    0xfc3b2e521155feed, 234, 1, 2, 1,
    0xf1940eb52e961aa6, 65, 0, 0, 0,
    0xcb1efc6ee53f87c4, 185, 0, 2, 2,
    0x6aa820498510cb3b, 73, 1, 3, 3,
    0xa5461191575e2147, 132, 0, 3, 2,
    0x26a5f186bc1d92b2, 206, 1, 1, 0,
    0xf708a29dac7f67f1, 30, 3, 2, 0,
    0xb76e9c279ee260a6, 130, 2, 2, 0,
    0x74d2722a473a146f, 112, 0, 2, 3,
    0x333095e6a4749fd9, 137, 2, 2, 1,
    0x2d2ee83288bcb808, 76, 3, 2, 0,
    0x8b60912f1f5d1a21, 20, 0, 0, 1,
};
static const uint64_t string_calls_56047713_palette[] = {5, 15, 0, 1, 2, 255, 122, -3};
static const struct Array string_calls_56047713_arrays[] = {{a16_u8, 16, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

// From the sketch search_as_prefix_test.
NOINLINE int32_t string_calls_93829851(uint8_t *p, uint8_t *q, int32_t n) {
  a16_u8[15] = 0;
  b8_u8[2] = 0;
  memcpy(p + (n & 1), "abab", n + 1);
  uint64_t k = 0;
  uint8_t *r = ((uint8_t *)strstr((const char *)(p), (const char *)("aba")));
  return k * 4 + (r == p);
}
static const uint64_t string_calls_93829851_inputs[] = {
    0x7d5e88da091a2699, 147, 1, 1, 3,
    0x5d884d13267f4ef0, 96, 3, 3, 2,
    0xb4e9f13f4c428a62, 204, 2, 2, 0,
    0xd6a0eaea8184ae5b, 194, 2, 1, 1,
    0xea10e55e3882ccbf, 219, 0, 0, 1,
    0xea7b079e1072fc82, 215, 0, 0, 0,
    0x219b45ea81bcc122, 108, 2, 0, 1,
    0xa0199aee520271cc, 210, 2, 0, 0,
    0xa6b3065587783cd6, 235, 0, 1, 0,
    0x176de3fe0b4a533d, 16, 3, 2, 0,
    0x53dec6b9e3377aa6, 190, 2, 0, 1,
    0xefd4622013c031ef, 131, 1, 3, 0,
};
static const uint64_t string_calls_93829851_palette[] = {1, 0x7ffffffe, -1, 3, 4, 1, 5, 128};
static const struct Array string_calls_93829851_arrays[] = {{a16_u8, 16, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};

// From the sketch search_as_prefix_test.
NOINLINE int32_t string_calls_95078356(uint8_t *p, uint8_t *q, int32_t n) {
  a16_u8[15] = 0;
  b8_u8[2] = 0;
  memcpy(p + (n & 1), "abab", n + 1);
  uint64_t k = 0;
  uint8_t *r = ((uint8_t *)strstr((const char *)(p), (const char *)(b8_u8)));
  return k * 4 + (r != p);
}
static const uint64_t string_calls_95078356_inputs[] = {
    0xc657382458a5647b, 199, 1, 1, 1,
    0x8670fc646602f6fc, 73, 2, 3, 0,
    0x984208ccb4eb366c, 73, 2, 0, 2,
    0x264fe0c61cf0a453, 179, 1, 0, 3,
    0x10f164533ed4b608, 149, 0, 3, 2,
    0x9d4a6bcbaf4661e, 233, 0, 2, 0,
    0x8180d97b746de9fd, 173, 3, 1, 1,
    0xc86ab6a1f8e92b95, 136, 2, 3, 2,
    0x4aca46c94f306faf, 31, 2, 3, 3,
    0x146f79c5b6b33854, 160, 2, 3, 2,
    0x6a916ea5a6c98add, 31, 0, 1, 2,
    0x88efe47781669292, 101, 2, 0, 0,
};
static const uint64_t string_calls_95078356_palette[] = {15, 194, 1, 127, 0, 15, 2, 0};
static const struct Array string_calls_95078356_arrays[] = {{a16_u8, 16, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};

#if defined ALL
// From the sketch search_for_short_set.
NOINLINE int32_t string_calls_43086765(uint8_t *p, int32_t i, uint8_t c) {
  a16_u8[12] = 0;
  p[i] = 98;
  p[i ^ 1] = (c & 1) ? 99 : c;
  uint8_t *q = ((uint8_t *)strstr((const char *)(p), (const char *)("b")));
  int64_t t = 0;
  if (q != (uint8_t *)0) {
    t = (int64_t)((q) - (p));
  } else {
    t = -1;
  }
  return t;
}
static const uint64_t string_calls_43086765_inputs[] = {
    0xcbfe77846fc35ee7, 16, 1, 5, 11,
    0x19d5d015d6d8a5d4, 1, 1, 4, 98,
    0x399c17e5da6bd884, 20, 0, 0, 1,
    0xaacf6af0e6149718, 168, 2, 1, 254,
    0xc3239a5cf62464ed, 196, 0, 4, 0,
    0xefc385ee104547de, 26, 3, 6, 127,
    0x92359338ba78d7e9, 229, 2, 4, 253,
    0xd7ebd979786caf6c, 98, 1, 2, 255,
    0x678d7b1907d66971, 116, 2, 6, 2,
    0x149d6f26ab408aa6, 59, 3, 5, 2,
    0x9834aec2351edae8, 48, 2, 4, 254,
    0x16993f62ba470d3a, 163, 0, 7, 0,
};
static const uint64_t string_calls_43086765_palette[] = {-1, 1, 4, 255, 0, 99, 1, 0x7ffffffe};
static const struct Array string_calls_43086765_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch search_for_short_set.
NOINLINE int32_t string_calls_60668567(uint8_t *p, int32_t i, uint8_t c) {
  a16_u8[12] = 0;
  p[i] = 98;
  int32_t t = c & 1;
  int32_t t2 = 0;
  if (t) {
    t2 = 99;
  } else {
    t2 = c;
  }
  p[i ^ 1] = t2;
  uint8_t *q = p + (uint64_t)strcspn((const char *)(""), (const char *)(p));
  int64_t t3 = 0;
  if (q != (uint8_t *)0) {
    t3 = (int64_t)((q) - (p));
  } else {
    t3 = -1;
  }
  return t3;
}
static const uint64_t string_calls_60668567_inputs[] = {
    0x9ac6c3a02492dc3a, 22, 1, 2, 255,
    0xb7618680136045e1, 179, 1, 5, 2,
    0x8ad4628bc5a4d8e2, 132, 3, 1, 0,
    0x5dd7ac627bc9ba2b, 93, 0, 0, 158,
    0xee76b45c5837b6b1, 58, 2, 0, 1,
    0x1852336d4f20b21a, 75, 3, 3, 128,
    0x49db863fffb84cd1, 79, 1, 3, 99,
    0x8a3b7a4986911398, 142, 0, 1, 127,
    0x67acdea88a425410, 155, 1, 2, 254,
    0xc9834ebac39fbc6a, 220, 2, 1, 236,
    0x245f445f953dcc78, 87, 0, 4, 254,
    0xe587af2e2c6feb4d, 37, 0, 6, 8,
};
static const uint64_t string_calls_60668567_palette[] = {255, 3, -2, 2, 97, 4, 1, 125};
static const struct Array string_calls_60668567_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

// From the sketch search_for_the_end.
NOINLINE uint64_t string_calls_36827596(uint8_t *p, uint8_t c) {
  o24_u8[12] = 0;
  strcpy((char *)(p), (const char *)("abcb"));
  uint8_t *q = ((uint8_t *)strchr((const char *)(p), c));
  if (!(q != (uint8_t *)0))
    return 99;
  strcpy((char *)(q), (const char *)("xy"));
  return (int64_t)((q) - (p)) * 1024 + (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(q));
}
static const uint64_t string_calls_36827596_inputs[] = {
    0xdd0f80a9274cecf8, 209, 3, 0,
    0x91aba89fcf26cc35, 206, 0, 253,
    0xaaa3f5db72664152, 17, 3, 14,
    0xa4dd6ef9a0a8c76d, 197, 3, 99,
    0x12d7cbd83c025a8f, 155, 1, 158,
    0xf78bccf0b7c15960, 228, 1, 255,
    0xcc1d07eb04c347c5, 98, 1, 128,
    0x7bc51e99eb99e32b, 38, 1, 1,
    0x25a6f6f5e7a64ab8, 233, 2, 2,
    0x79b8fb92497dbed0, 99, 0, 0,
    0xfc896c01ddefee31, 157, 3, 2,
    0x20db9fe3f542cf29, 207, 0, 143,
};
static const uint64_t string_calls_36827596_palette[] = {128, 1023, 4, -1, -1, 254, 14, 0};
static const struct Array string_calls_36827596_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};

#if defined ALL
// From the sketch search_for_the_end.
NOINLINE uint64_t string_calls_45259459(uint8_t *p, uint8_t c) {
  o24_u8[12] = 0;
  strcpy((char *)(p), (const char *)("abcb"));
  uint8_t *q = ((uint8_t *)strchr((const char *)(p), 0));
  if (!(q != (uint8_t *)0))
    return 99;
  strcpy((char *)(q), (const char *)("xy"));
  return (int64_t)((q) - (p)) * 1024 + (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(q));
}
static const uint64_t string_calls_45259459_inputs[] = {
    0x2df9afb7001d2353, 206, 0, 253,
    0xb775565997c960d3, 17, 3, 14,
    0xdd0f80a9274cecf8, 209, 3, 0,
    0x8172d0518f747fb5, 233, 2, 2,
    0xbcd6a3bc0317e9e9, 197, 3, 99,
    0x338a8883f94833b, 155, 1, 158,
    0x9a7c8ab11e7e10e2, 228, 1, 255,
    0x79b8fb92497dbed0, 99, 0, 0,
    0xbf0363ee9ccc4571, 98, 1, 128,
    0xb8f217f78d24c650, 157, 3, 2,
    0x5ac69f1e5d574c60, 207, 0, 143,
    0x49bec98e142abbf9, 85, 2, 0,
};
static const uint64_t string_calls_45259459_palette[] = {128, 1023, 4, -1, -1, 254, 14, 0};
static const struct Array string_calls_45259459_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch search_for_the_end.
NOINLINE uint64_t string_calls_61432661(uint8_t *p, uint8_t c) {
  o24_u8[12] = 0;
  c += (unsigned)strlen((const char *)(p)) & 1;
  uint8_t *q = ((uint8_t *)strrchr((const char *)(p), 0));
  if (!(q != (uint8_t *)0))
    return 99;
  return (int64_t)((q) - (p)) * 1024 + (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(q));
}
static const uint64_t string_calls_61432661_inputs[] = {
    0x3a4ad09e3a3c2a67, 104, 0, 255,
    0x124737e8597e159d, 29, 1, 1,
    0x6c7493a69c00c80d, 20, 3, 3,
    0xb67d39a85571f8e2, 113, 1, 2,
    0x2507f7a5590c5f01, 149, 2, 0,
    0xd3a140c88ff565e8, 83, 2, 0,
    0xc66875889bbce38a, 136, 3, 128,
    0xe02fb46ff8048ad3, 178, 2, 147,
    0xcba29b6de037087, 148, 0, 127,
    0xb67d39a85571f8e2, 113, 1, 226,
    0xff36749d1ec3ff6f, 108, 1, 9,
    0x493f86b0ef1255c4, 2, 0, 1,
};
static const uint64_t string_calls_61432661_palette[] = {1285, -2, 33, 56, 2, 8, 4, 19};
static const struct Array string_calls_61432661_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch search_for_the_end.
NOINLINE uint64_t string_calls_75142234(uint8_t *p, uint8_t c) {
  o24_u8[12] = 0;
  strcpy((char *)(p), (const char *)("abcb"));
  uint8_t *q = ((uint8_t *)strchr((const char *)(p), 256));
  if (!(q != (uint8_t *)0))
    return 99;
  strcpy((char *)(q), (const char *)("xy"));
  return (int64_t)((q) - (p)) * 1024 + (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(q));
}
static const uint64_t string_calls_75142234_inputs[] = {
    0xb9c18ab6a8ee569a, 196, 3, 255,
    0x7179150b9d4e06f0, 53, 0, 255,
    0xd416d7156fb998fb, 57, 2, 1,
    0xd1b04af80584e62d, 188, 1, 253,
    0xe86ab33d2f210035, 217, 2, 108,
    0x40965908ce43d737, 12, 3, 3,
    0x80ecafd093de848c, 79, 3, 240,
    0xd4e595fffe9a2427, 40, 3, 255,
    0xa8b385d17ff4d4ad, 19, 0, 4,
    0xe4b98c4981933026, 179, 2, 7,
    0x7c692233331e8c4a, 61, 0, 0,
    0x6f9de5a58d3790f3, 116, 2, 254,
};
static const uint64_t string_calls_75142234_palette[] = {15, 61, 12, 1, 1, 0x100000, 127, 127};
static const struct Array string_calls_75142234_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch search_for_the_end.
NOINLINE uint64_t string_calls_8369369(uint8_t *p, uint8_t c) {
  o24_u8[12] = 0;
  strcpy((char *)(p), (const char *)("abcb"));
  uint8_t *q = ((uint8_t *)strchr((const char *)(p), 98));
  if (!(q != (uint8_t *)0))
    return 99;
  strcpy((char *)(q), (const char *)("xy"));
  return (int64_t)((q) - (p)) * 1024 + (uint64_t)strlen((const char *)(p)) * 32 + (uint64_t)strlen((const char *)(q));
}
static const uint64_t string_calls_8369369_inputs[] = {
    0xc7d5c2c09b8d947a, 196, 3, 255,
    0x1531127fcaccb51e, 53, 0, 255,
    0x37de6d42699f4785, 57, 2, 1,
    0x2228670563e6eb32, 188, 1, 253,
    0xff87a4baa03922d4, 217, 2, 108,
    0x500cc84dd32e403, 12, 3, 3,
    0xd8e8c1746f44bb43, 79, 3, 240,
    0x8065154067b8dc68, 40, 3, 255,
    0x3cc758bc7a10b3d8, 19, 0, 4,
    0xaa5519033016165a, 179, 2, 7,
    0xc533db62f5e14153, 61, 0, 0,
    0xdfabcb6b57101a92, 116, 2, 254,
};
static const uint64_t string_calls_8369369_palette[] = {15, 61, 12, 1, 1, 0x100000, 127, 127};
static const struct Array string_calls_8369369_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch search_in_constant.
static const uint8_t string_calls_52910309_text[8] = {97, 255, 99, 97};
NOINLINE int32_t string_calls_52910309(int32_t c, int32_t n) {
  uint8_t *q = ((uint8_t *)memchr(string_calls_52910309_text + 0, 122, n));
  int64_t t = 0;
  if (q != (uint8_t *)0) {
    t = (int64_t)((q) - (string_calls_52910309_text + 0));
  } else {
    t = -1;
  }
  return t;
}
static const uint64_t string_calls_52910309_inputs[] = {
    -1, 0, 99, 3,
    -1, 0, -1, 2,
    -1, 0, 255, 1,
    -1, 0, 99, 0,
    -1, 0, -1, 5,
    -1, 0, 99, 5,
    -1, 0, 0, 1,
    -1, 0, 0, 5,
    -1, 0, 99, 1,
    -1, 0, 97, 4,
    -1, 0, 98, 1,
    -1, 0, 0, 4,
};
#endif

#if defined ALL
// From the sketch size_that_must_be_zero.
NOINLINE int32_t string_calls_50657128(int32_t n) {
  if (n <= 1)
    memmove(o16_u8, o16_u8 + 1, n);
  return 0;
}
static const uint64_t string_calls_50657128_inputs[] = {
    0xe7601cda400effd0, 144, 0,
    0x5d21235e6c8df3cf, 68, 3,
    0x31728c22173819e0, 113, 1,
    0x79286eeb57b7d207, 43, 2,
    0x709c1a8283da29ce, 193, 0,
    0xc1aa8c0810440563, 5, 3,
    0xd83eac905cfa1980, 69, 0,
    0x5bcdca5b907b0076, 232, 3,
    0x77b1cbc7a6e2508e, 70, 3,
    0x8608a78060d419a4, 104, 1,
    0x21951e501b7bb8cd, 99, 3,
    0xabe94cdadb001c99, 38, 2,
};
static const uint64_t string_calls_50657128_palette[] = {-1, 0xffffffff80000001, 1, -2, 0, 1, 0x80000000, 3};
static const struct Array string_calls_50657128_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch size_that_must_be_zero.
NOINLINE int32_t string_calls_59910247(int32_t n) {
  if (n <= 0)
    memset(o16_u8, 7, (int64_t)n);
  return 0;
}
static const uint64_t string_calls_59910247_inputs[] = {
    0x75cc62e1c45377ea, 202, 0,
    0xad50457a416e8434, 147, 3,
    0x84afc31de381ca00, 21, 1,
    0xc7dffd6649dd830a, 138, 2,
    0xc21aea2beaa8e673, 88, 3,
    0x5543e0c42f120064, 157, 1,
    0x75cc62e1c45377ea, 202, 1,
    0x103430e58e6955e2, 65, 1,
    0x3395ed34cb0f1d57, 162, 1,
    0xf73b45db1a3e91b, 68, 2,
    0x62bf8c12dfb60617, 41, 1,
    0xf840e570ce493bab, 27, 2,
};
static const uint64_t string_calls_59910247_palette[] = {7, -128, 0x49d5a8b, 7, 50, 0x7fffffff, 49, 0};
static const struct Array string_calls_59910247_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch size_that_must_be_zero.
NOINLINE int32_t string_calls_97863901(int32_t n) {
  int32_t t = n < 0;
  if (t)
    memmove(o16_u8, o16_u8 + 1, n);
  return 0;
}
static const uint64_t string_calls_97863901_inputs[] = {
    0xc1aa8c0810440563, 5, 2,
    0x5c7a7efca91de52f, 46, 0,
    0, 146, 1,
    0x70e93a9bf68b0ee3, 195, 3,
    0xc0d6b783e9a54377, 9, 2,
    0x859410a30dd0e385, 6, 1,
    0x87fdd31810d9b5d, 228, 2,
    0x7b35c5dbc5ad9ab6, 49, 2,
    0x6ac045b8be8de96a, 90, 2,
    0x49e64200d3e18b8e, 82, 3,
    0x3395ed34cb0f1d57, 162, 0,
    0xcd98aafa1d3b1076, 172, 1,
};
static const uint64_t string_calls_97863901_palette[] = {0, 0, 128, 4, 225, -1, 5, 0xffffffff80000000};
static const struct Array string_calls_97863901_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch small_move_in_one_array.
NOINLINE int32_t string_calls_25990059(uint8_t *p) {
  memmove(o96_u8, o96_u8 + 48, 1);
  return 0;
}
static const uint64_t string_calls_25990059_inputs[] = {
    0xa66030e15ec9ead0, 225, 3,
    0xffa09770a7f085df, 35, 2,
    0xacc1c72a888247be, 15, 3,
    0x82ede230824469e, 216, 0,
    0x1fbd3757c340fe3d, 79, 2,
    0xf52c98f3e14ed622, 121, 0,
    0xd62f8158db3b7307, 6, 3,
    0x3e60c15e2e751d95, 214, 1,
    0x8cbc5e0991cc4c4d, 141, 1,
    0x78f46f39e6d8b181, 55, 3,
    0x54afeec040287eaf, 201, 0,
    0x9ed4e4fbd48099c, 171, 0,
};
static const uint64_t string_calls_25990059_palette[] = {-1, 255, 219, 129, 1, 127, 254, 0};
static const struct Array string_calls_25990059_arrays[] = {{o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch small_move_in_one_array.
NOINLINE int32_t string_calls_41900817(uint8_t *p) {
  memmove((o96_u8 + 28) - 1, o96_u8, 28);
  return 0;
}
static const uint64_t string_calls_41900817_inputs[] = {
    0xe38033a717609562, 64, 1,
    0x47c4121d4b0ab062, 31, 0,
    0x2da6250579813250, 103, 1,
    0x60ab756e99f2f326, 224, 1,
    0xe6a730cd70430b10, 156, 2,
    0x5e28267f1debef50, 184, 3,
    0xa2f60927f4db422a, 22, 2,
    0x4a35afc0c6498d95, 36, 2,
    0x678eff0fe1428ec, 173, 1,
    0x20d64708ebb09395, 177, 3,
    0x4a56245e33592d88, 49, 1,
    0xafd98a25fe329ab5, 89, 3,
};
static const uint64_t string_calls_41900817_palette[] = {0, 0, 7, 37, 128, 0, -1, 5};
static const struct Array string_calls_41900817_arrays[] = {{o96_u8, 96, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch stored_choice_of_bytes.
NOINLINE uint64_t string_calls_40726855(uint8_t *p, uint8_t c, uint8_t x) {
  uint8_t v = (uint8_t)100;
  strcpy((char *)(p), (const char *)("uvwxyz"));
  if (c & 1) {
    HIDDEN(uint8_t, "+r", c);
    uint8_t t = (uint8_t)104;
    v = t;
  }
  STORE(uint8_t, p + 0, v);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_40726855_inputs[] = {
    0x9732e740682925ba, 67, 1, 1, 128,
    0x6de9e389f37c7888, 52, 0, 128, 255,
    0x9b3e6811c759d5ec, 119, 0, 101, 1,
    0xdff6823c7f4c799b, 163, 1, 255, 1,
    0xee207de9ba77c56f, 177, 2, 254, 255,
    0x78dfac647ce03f1c, 94, 0, 6, 127,
    0x2c870d8131349b52, 214, 0, 0, 128,
    0xbf51e79ea5b91d31, 143, 0, 104, 0,
    0x33d1ee4af745ea28, 107, 3, 100, 253,
    0xac6e6ec4832d997d, 77, 3, 254, 1,
    0x2b5014668919e26, 1, 3, 100, 152,
    0xddb1c211cd64f2f7, 38, 3, 4, 128,
};
static const uint64_t string_calls_40726855_palette[] = {191, 10099, -3, 0, 1, -1, 84, 254};
static const struct Array string_calls_40726855_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch stored_choice_of_bytes.
NOINLINE uint64_t string_calls_88603005(uint8_t *p, uint8_t c, uint16_t x) {
  uint16_t v = (uint16_t)0x6364;
  strcpy((char *)(p), (const char *)("uvwxyz"));
  if (c & 1) {
    HIDDEN(uint8_t, "+r", c);
    v = 0;
  }
  STORE(uint16_t, p + 1, v);
  return (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_88603005_inputs[] = {
    0x79405c32e9932e02, 66, 0, 255, 0,
    ENDIAN(0xcbb68d5941523867, 0x489326a0dbc1649d), 237, 3, 100, 1,
    0xc2c52defcdef0268, 190, 2, 105, 17314,
    0x3cd141f7fdb9585e, 129, 1, 1, 2,
    0xbabd8ef8b1b7e8d4, 4, 3, 157, 3,
    ENDIAN(0xeb13c30df548e2b9, 0x6992d1d59bc15559), 173, 0, 0, 4,
    ENDIAN(0xd45afd6d406f184b, 0x3ba3af7d504fc0fb), 118, 2, 254, 40517,
    ENDIAN(0x185e64a6785f87f7, 0x953afdee12ceb42d), 113, 3, 2, 1,
    ENDIAN(0x2ecc3e20cbe84691, 0xaba8d768665772c7), 145, 3, 2, 25445,
    0x87ab59b8322f57c1, 119, 1, 99, 3,
    ENDIAN(0x407d327c0b1e3a29, 0xa7c5e48c1afee2d9), 217, 2, 156, 65534,
    0xd0121833125e7076, 150, 3, 1, 40092,
};
static const uint64_t string_calls_88603005_palette[] = {0, -25444, 0, 1, 1, 65535, 0, 1};
static const struct Array string_calls_88603005_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_30946401(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = c | 1;
  p[1] = 98;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_30946401_inputs[] = {
    0x52fcb01eb761b9df, 187, 1, 242,
    0x750244d898d3fd3a, 103, 1, 1,
    0xa5b5341389a6f88e, 85, 0, 4,
    0x575e030c94e4b063, 15, 0, 255,
    0x284615342f3345e2, 213, 3, 195,
    0x47891f8295bcb2e, 75, 3, 3,
    0x358e36877ecca34b, 4, 2, 0,
    0x478fa95e6bf42579, 51, 1, 127,
    0xb4ef55f25513d7de, 45, 3, 128,
    0x5883fc9859d29fbf, 216, 1, 194,
    0x54bf26d1c07d94a8, 13, 3, 234,
    0xd9a4435dc2a0dd70, 61, 2, 54,
};
static const uint64_t string_calls_30946401_palette[] = {0, 3, 195, 2, 127, -92, 2, 99};
static const struct Array string_calls_30946401_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_36291950(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = 98;
  p[2] = 99;
  p[3] = 0;
  return (strcmp((const char *)(p), (const char *)("ab")) == 0);
}
static const uint64_t string_calls_36291950_inputs[] = {
    0x261fc625321654f5, 76, 0, 97,
    0x52dccfea61df697d, 37, 0, 255,
    0xcfa909f330a7c167, 98, 3, 2,
    0x62d6c552a169f4d7, 227, 1, 5,
    0x6fe631bfde69a821, 96, 3, 253,
    0x28b8af8823c1f05b, 61, 3, 98,
    0x36a651088f906362, 211, 3, 156,
    0xfcee1f7f4df08d24, 128, 0, 0,
    0x2bb18ba8124acf14, 107, 0, 97,
    0xfbc57016b7e8bb60, 45, 1, 4,
    0x7618886239741e62, 157, 1, 0,
    0xb617c3995b3c6a1, 101, 1, 128,
};
static const uint64_t string_calls_36291950_palette[] = {97, 4, 1, 97, 99, 24, 254, 128};
static const struct Array string_calls_36291950_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_51263554(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = c;
  p[1] = 98;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_51263554_inputs[] = {
    0xe6ca684ac9745698, 187, 1, 242,
    0x750244d898d3fd3a, 103, 1, 1,
    0x4adcdfebea66cd07, 4, 2, 0,
    0xdbb49cfb91297015, 85, 0, 4,
    0x575e030c94e4b063, 15, 0, 255,
    0x284615342f3345e2, 213, 3, 195,
    0x47891f8295bcb2e, 75, 3, 3,
    0x478fa95e6bf42579, 51, 1, 127,
    0x1d327edd9df3dde7, 45, 3, 128,
    0xec51b4c46be53c78, 216, 1, 194,
    0xbd024fbd095d9ab1, 13, 3, 234,
    0xeef2ecc22e3b0789, 61, 2, 54,
};
static const uint64_t string_calls_51263554_palette[] = {0, 3, 195, 2, 127, -92, 2, 99};
static const struct Array string_calls_51263554_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_58070753(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = 98;
  p[3] = 100;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_58070753_inputs[] = {
    0xca1b2dd6e5327276, 187, 1, 242,
    0x8b6e0fd5013227cd, 216, 1, 3,
    0x7bf9d4583b40e951, 13, 3, 233,
    0x5af69444b512ec22, 103, 1, 1,
    0x45b2aa4a44e9d2e2, 85, 0, 4,
    0xf0c4c658bfe81a31, 15, 0, 255,
    0xcdff8553a7094b20, 213, 3, 255,
    0x77d351a0f92d49ac, 75, 3, 9,
    0x5fcdcfc688ac5442, 61, 2, 54,
    0x4076ea36c6d590b9, 10, 2, 3,
    0x9c64233534a9a83f, 4, 2, 0,
    0xf7c8df1da95d371b, 71, 1, 0,
};
static const uint64_t string_calls_58070753_palette[] = {0, 9, 0x7fffff, 99, 100, -2, 2, 99};
static const struct Array string_calls_58070753_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_65192696(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = 98;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_65192696_inputs[] = {
    0x19e9ed62381fc0a8, 187, 1, 242,
    0xed447d7744f29e91, 216, 1, 255,
    0x6688f2bfad78ef0b, 13, 3, 234,
    0x6eefca1992dce501, 103, 1, 0,
    0x72470181fabb6849, 85, 0, 3,
    0xab00c241376a75b5, 15, 0, 255,
    0x11fbbf4614f59554, 213, 3, 0,
    0xbbcf8b93671993e0, 75, 3, 9,
    0xbbc877d7b3d79eba, 61, 2, 54,
    0xdc2177e0b728c265, 10, 2, 3,
    0x380eb0df24fcd9eb, 4, 2, 0,
    0x599f4cbfed1daddf, 71, 1, 0,
};
static const uint64_t string_calls_65192696_palette[] = {0, 9, 0x800000, 98, 3, -2, 2, 98};
static const struct Array string_calls_65192696_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_65986893(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[2] = 98;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_65986893_inputs[] = {
    0x2128bc4ffda5b0d0, 100, 1, 98,
    0x9cdc0a35960740d5, 172, 3, 226,
    0x89508eb3fd7d7f29, 124, 2, 255,
    0x87e519f858094886, 152, 1, 127,
    0x88fbdb82b3a8ae4c, 107, 1, 23,
    0x155fcb701ed42f4f, 61, 3, 0,
    0x45ef4238510c8541, 164, 1, 7,
    0x4f77f834497ebc25, 38, 0, 3,
    0x15ec57ea0b6bd617, 20, 3, 19,
    0x10617f0b55d04469, 89, 3, 129,
    0x57e841e376e146b9, 238, 2, 254,
    0x65ff8aef25c17972, 3, 2, 1,
};
static const uint64_t string_calls_65986893_palette[] = {128, -1, 1, 255, 8, 0x800000, 254, 0};
static const struct Array string_calls_65986893_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_67667274(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = 0;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_67667274_inputs[] = {
    0xbf79376970f02834, 187, 1, 242,
    0x156155e875f6bbe5, 216, 1, 1,
    0xadc83814313f6909, 13, 3, 234,
    0xba871272fd648374, 103, 1, 97,
    0x3b715390974aa397, 85, 0, 4,
    0x3fc14320228a7449, 15, 0, 255,
    0x71dd3f31e6b75128, 213, 3, 2,
    0x1bb10b7f38db4fb4, 75, 3, 194,
    0x1cc9d7a7abd28209, 61, 2, 54,
    0xc5d721f29ceb1199, 10, 2, 3,
    0x21c45af10abf291f, 4, 2, 0,
    0x81bc25311e21cb33, 71, 1, 0,
};
static const uint64_t string_calls_67667274_palette[] = {0, 194, 2, 2, 127, -92, 2, 2};
static const struct Array string_calls_67667274_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_74609755(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = c;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_74609755_inputs[] = {
    0x9b1d167bb9345cb1, 187, 1, 242,
    0x12ac840a5c920a, 216, 1, 1,
    0x21c45af10abf291f, 4, 2, 0,
    0xa7b8e36637fa9039, 103, 1, 97,
    0xec3a72e04f0030f1, 85, 0, 4,
    0x5d6cf3a22005840, 15, 0, 255,
    0xfb4bcd953607d24a, 146, 2, 129,
    0x2fc20e2859abbe52, 51, 1, 127,
    0x9ffa85aac327a890, 45, 3, 128,
    0xc8d793b217d415ed, 13, 3, 234,
    0x6fe8517b74b896b4, 213, 3, 2,
    0x5de2f95e07569280, 75, 3, 194,
};
static const uint64_t string_calls_74609755_palette[] = {0, 194, 2, 2, 127, -92, 2, 2};
static const struct Array string_calls_74609755_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_82037751(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[0] = 98;
  p[3] = 0;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_82037751_inputs[] = {
    0x90d62a0e9a9344c8, 187, 1, 242,
    0x43c1fb984775974, 216, 1, 130,
    0x2d08f0035d8af00b, 11, 1, 1,
    0x36f15eadd2070780, 13, 3, 234,
    0x43c12a9759e6192f, 103, 1, 97,
    0x21f90e73f6a09a23, 85, 0, 4,
    0xe22669dff6e2c38e, 15, 0, 255,
    0x12129f9f49780a68, 213, 3, 131,
    0xbaebf511629cab9b, 75, 3, 131,
    0xca4cda9440892d14, 61, 2, 54,
    0x8b49462c7fd06f0a, 10, 2, 3,
    0x325e4f432c4e117, 4, 2, 0,
};
static const uint64_t string_calls_82037751_palette[] = {0, 9603, 9603, 2, 127, -92, 2, 99};
static const struct Array string_calls_82037751_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_built_by_bytes.
NOINLINE uint64_t string_calls_8443332(uint8_t *p, uint8_t c) {
  o24_u8[23] = 0;
  p[0] = 97;
  p[1] = 98;
  p[3] = c;
  return (uint64_t)strnlen((const char *)(p), 3);
}
static const uint64_t string_calls_8443332_inputs[] = {
    0x2d25922656b98286, 187, 1, 242,
    0xf3c819197e94a2ea, 216, 1, 255,
    0x6eefca1992dce501, 103, 1, 0,
    0x397d86c0201b562e, 85, 0, 3,
    0xdd7bbab4416d4158, 61, 2, 54,
    0x97bf58e3059a11f8, 11, 1, 1,
    0x442daf7c9a601872, 146, 2, 128,
    0x1d6a47c743733400, 51, 1, 127,
    0xb4fd289b071ea9e9, 45, 3, 129,
    0xa026b271ce47ed9, 13, 3, 234,
    0xd01affe3a04472be, 15, 0, 255,
    0x11fbbf4614f59554, 213, 3, 0,
};
static const uint64_t string_calls_8443332_palette[] = {0, 9, 0x800000, 98, 3, -2, 2, 98};
static const struct Array string_calls_8443332_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_on_the_heap.
NOINLINE uint64_t string_calls_33725545(uint8_t c) {
  a12_u8[7] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  uint8_t *p = (uint8_t *)calloc(n + 4, sizeof(uint8_t));
  memcpy(p, a12_u8, n + 1);
  a12_u8[0] = 0;
  uint64_t r = (uint64_t)strlen((const char *)(p));
  strcpy((char *)(o24_u8), (const char *)(p));
  free(p);
  return r;
}
static const uint64_t string_calls_33725545_inputs[] = {
    0xf4d0269c3f8d153, 23, 255,
    0xf4bff5862db323f8, 174, 0,
    0x815927c05b390fb2, 79, 255,
    0x67633e87ff95e2c2, 35, 0,
    0x8fd861e98f37907a, 135, 0,
    0xcf362bec91aa2e49, 220, 201,
    0x537e74fc12c21e1f, 239, 7,
    0xb1f7ec7a0e89896d, 51, 4,
    0xaadde5a813d2ad0d, 2, 0,
    0x137bac308537701c, 216, 6,
    0xe7b87308128a6753, 68, 3,
    0x1389df415a03e4ea, 130, 5,
};
static const uint64_t string_calls_33725545_palette[] = {6, -2, 128, 9, -2, -3, 9, 0};
static const struct Array string_calls_33725545_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch string_on_the_heap.
NOINLINE uint64_t string_calls_9935334(uint8_t c) {
  a12_u8[7] = 0;
  uint64_t n = (uint64_t)strlen((const char *)(a12_u8));
  uint8_t *p = (uint8_t *)malloc((n + 4) * sizeof(uint8_t));
  strcpy((char *)(p), (const char *)(a12_u8));
  a12_u8[0] = 0;
  uint64_t r = (uint64_t)strlen((const char *)(p));
  strcpy((char *)(o24_u8), (const char *)(p));
  free(p);
  return r;
}
static const uint64_t string_calls_9935334_inputs[] = {
    0xe526e2e86c04e1b9, 87, 255,
    0x772af6b597c87deb, 29, 1,
    0xa793f766aa3970b1, 145, 158,
    0x8bc92ef265b4ccf2, 193, 0,
    0xb8e2bef3d0941b5f, 136, 239,
    0x98da4779de691f8c, 73, 3,
    0x3974b55c382a0f78, 176, 6,
    0x94ba84c6ce97678e, 90, 0,
    0x367dafe12c2585a0, 84, 0,
    0x48f2964fb9fccd6b, 83, 28,
    0x2603e557a6480787, 171, 0,
    0x48f2964fb9fccd6b, 83, 3,
};
static const uint64_t string_calls_9935334_palette[] = {7, 3, 196, 254, 1, 17, 0, 28};
static const struct Array string_calls_9935334_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch strings_in_fields.
struct string_calls_15205636_Name {
  uint8_t first[4];
  uint8_t last[8];
  uint8_t tag;
};
struct string_calls_15205636_Name string_calls_15205636_g[2];
NOINLINE uint64_t string_calls_15205636_entry(int32_t i) {
  struct string_calls_15205636_Name *p = string_calls_15205636_g + i;
  a8_u8[3] = 0;
  strcpy((char *)(string_calls_15205636_g[i].first), (const char *)("abc"));
  strcpy((char *)(string_calls_15205636_g[i].last), (const char *)("vwxyz"));
  string_calls_15205636_g[0] = string_calls_15205636_g[1];
  return (uint64_t)strlen((const char *)(string_calls_15205636_g[i].first)) * 256 + (uint64_t)strlen((const char *)(string_calls_15205636_g[i].last + 1)) * 16 + SIGN(strcmp((const char *)(string_calls_15205636_g[i].first), (const char *)("abc")));
}
NOINLINE uint64_t string_calls_15205636(int32_t i) {
  uint64_t outcome = string_calls_15205636_entry(i);
  string_calls_15205636_g[0] = (struct string_calls_15205636_Name){0};
  string_calls_15205636_g[1] = (struct string_calls_15205636_Name){0};
  return outcome;
}
static const uint64_t string_calls_15205636_inputs[] = {
    0x7f1932366e3262e6, 193, 1,
    0xff0d1f01453cdd0a, 175, 0,
    0xd86f90e947424a6f, 145, 0,
    0x215eba6170465d85, 120, 0,
    0xb98e69668981a1a7, 162, 0,
    0xa611edb29b9f6bb1, 166, 0,
    0xe336687e4b59dbf4, 198, 0,
    0x63bda765ae0308a, 47, 0,
    0x1dc81b3fed5f307c, 204, 1,
    0xbc9360636128a89e, 52, 1,
    0x4198dea879a6f7de, 16, 0,
    0x24c0b5dd3c9a7f21, 23, 1,
};
static const uint64_t string_calls_15205636_palette[] = {0xffffffff80000000, 255, -1, 9, 0, 127, 254, 0};
static const struct Array string_calls_15205636_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch strings_in_fields.
struct string_calls_32296638_Name {
  uint8_t first[4];
  uint8_t last[8];
  uint8_t tag;
};
struct string_calls_32296638_Name string_calls_32296638_g[2];
NOINLINE uint64_t string_calls_32296638_entry(int32_t i) {
  struct string_calls_32296638_Name *p = string_calls_32296638_g + i;
  a8_u8[3] = 0;
  strcpy((char *)(string_calls_32296638_g[i].first), (const char *)("abc"));
  strcpy((char *)(string_calls_32296638_g[i].last), (const char *)("vwxyz"));
  string_calls_32296638_g[i].tag = 1;
  return (uint64_t)strlen((const char *)(string_calls_32296638_g[i].first)) * 256 + (uint64_t)strlen((const char *)(string_calls_32296638_g[i].last + 1)) * 16 + SIGN(strcmp((const char *)(string_calls_32296638_g[i].first), (const char *)("abc")));
}
NOINLINE uint64_t string_calls_32296638(int32_t i) {
  uint64_t outcome = string_calls_32296638_entry(i);
  string_calls_32296638_g[0] = (struct string_calls_32296638_Name){0};
  string_calls_32296638_g[1] = (struct string_calls_32296638_Name){0};
  return outcome;
}
static const uint64_t string_calls_32296638_inputs[] = {
    0x7f1932366e3262e6, 193, 1,
    0xff0d1f01453d41e9, 175, 0,
    0xd86f90e94742af4e, 145, 0,
    0x215eba617046c264, 120, 0,
    0xb98e696689820686, 162, 0,
    0xa611edb29b9fd090, 166, 0,
    0xe336687e4b5a40d3, 198, 0,
    0x63bda765ae09569, 47, 0,
    0x1dc81b3fed5f307c, 204, 1,
    0xbc9360636128a89e, 52, 1,
    0x4198dea879a75cbd, 16, 0,
    0x24c0b5dd3c9a7f21, 23, 1,
};
static const uint64_t string_calls_32296638_palette[] = {0xffffffff80000000, 255, -1, 9, 0, 127, 254, 0};
static const struct Array string_calls_32296638_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch strings_in_fields.
struct string_calls_7006717_Name {
  uint8_t first[4];
  uint8_t last[8];
  uint8_t tag;
};
struct string_calls_7006717_Name string_calls_7006717_g[2];
NOINLINE uint64_t string_calls_7006717_entry(int32_t i) {
  struct string_calls_7006717_Name *p = string_calls_7006717_g + i;
  a8_u8[3] = 0;
  strcpy((char *)(string_calls_7006717_g[i].first), (const char *)("abc"));
  strcpy((char *)(string_calls_7006717_g[i].last), (const char *)("vwxyz"));
  string_calls_7006717_g[1].first[1] = 0;
  return (uint64_t)strlen((const char *)(string_calls_7006717_g[i].first)) * 256 + (uint64_t)strlen((const char *)(string_calls_7006717_g[i].last + 1)) * 16 + SIGN(strcmp((const char *)(string_calls_7006717_g[i].first), (const char *)("abc")));
}
NOINLINE uint64_t string_calls_7006717(int32_t i) {
  uint64_t outcome = string_calls_7006717_entry(i);
  string_calls_7006717_g[0] = (struct string_calls_7006717_Name){0};
  string_calls_7006717_g[1] = (struct string_calls_7006717_Name){0};
  return outcome;
}
static const uint64_t string_calls_7006717_inputs[] = {
    0x7f1932366e3224c7, 193, 1,
    0xff0d1f01453d41e9, 175, 0,
    0xd86f90e94742af4e, 145, 0,
    0x215eba617046c264, 120, 0,
    0xb98e696689820686, 162, 0,
    0xa611edb29b9fd090, 166, 0,
    0xe336687e4b5a40d3, 198, 0,
    0x63bda765ae09569, 47, 0,
    0x1dc81b3fed5ef25d, 204, 1,
    0xbc93606361286a7f, 52, 1,
    0x4198dea879a75cbd, 16, 0,
    0x24c0b5dd3c9a4102, 23, 1,
};
static const uint64_t string_calls_7006717_palette[] = {0xffffffff80000000, 255, -1, 9, 0, 127, 254, 0};
static const struct Array string_calls_7006717_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch strings_in_fields.
struct string_calls_94383400_Name {
  uint8_t first[8];
  uint8_t last[8];
  uint8_t tag;
};
struct string_calls_94383400_Name string_calls_94383400_g[2];
NOINLINE uint64_t string_calls_94383400_entry(int32_t i) {
  struct string_calls_94383400_Name *p = string_calls_94383400_g + i;
  a8_u8[3] = 0;
  strcpy((char *)(string_calls_94383400_g[0].first), (const char *)(a8_u8));
  strcpy((char *)(string_calls_94383400_g[0].last), (const char *)("vwxyz"));
  string_calls_94383400_g[0].tag = 1;
  return (uint64_t)strlen((const char *)(string_calls_94383400_g[0].first)) * 256 + (uint64_t)strlen((const char *)(string_calls_94383400_g[0].last + 0)) * 16 + SIGN(strcmp((const char *)(string_calls_94383400_g[0].first), (const char *)("abc")));
}
NOINLINE uint64_t string_calls_94383400(int32_t i) {
  uint64_t outcome = string_calls_94383400_entry(i);
  string_calls_94383400_g[0] = (struct string_calls_94383400_Name){0};
  string_calls_94383400_g[1] = (struct string_calls_94383400_Name){0};
  return outcome;
}
static const uint64_t string_calls_94383400_inputs[] = {
    0xedc6d619fc18ac12, 218, 1,
    0x2306b0cb16a395d, 158, 0,
    0xc0414c2510113071, 147, 0,
    0x38be544785e3e023, 112, 1,
    0x32a944f96c802f68, 91, 1,
    0x5c8c278edf91fa21, 168, 1,
    0x207f761afc547164, 82, 1,
    0xa611edb29b9f7561, 166, 0,
    2449, 44, 1,
    0x5bea1e42d944b154, 61, 1,
    0xd6f604f5340ce03d, 78, 0,
    0x8c046a9b0b413d7b, 196, 0,
};
static const uint64_t string_calls_94383400_palette[] = {3, 1, -65536, 6, 65537, 0x5c56254, 1, 0};
static const struct Array string_calls_94383400_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch strings_of_unequal_length.
NOINLINE int32_t string_calls_50150420(uint8_t *p, uint8_t *p_b, uint8_t c) {
  strcpy((char *)(o24_u8 + 4), (const char *)("e"));
  strcpy((char *)(b24_u8 + 4), (const char *)("e"));
  if (c & 1) {
    o24_u8[4] = 0;
    b24_u8[3] = 0;
  }
  __asm__ volatile("" ::: "memory");
  strcpy((char *)(p), (const char *)("abc"));
  memcpy(p_b, "abcde", 5);
  return (strcmp((const char *)(p), (const char *)(p_b)) == 0);
}
static const uint64_t string_calls_50150420_inputs[] = {
    0xdfeb4daa59edc189, 108, 2, 0, 1,
    0x91c6afc8d7af0754, 201, 0, 2, 0,
    0xc5d41e6b7807b19f, 4, 2, 0, 4,
    0xf711cbc556ee5ca5, 131, 2, 0, 5,
    0x3f1a2d272fe8d12e, 151, 3, 0, 255,
    0x3dafaef40f351041, 149, 1, 3, 164,
    0x383aaa994fecfbaa, 64, 1, 3, 128,
    0x6e21332664c6a60c, 238, 1, 0, 1,
    0xc24efcb8f5080db, 64, 2, 2, 2,
    0xe862236837168f4c, 16, 2, 3, 1,
    0x73209b179736864c, 46, 1, 0, 1,
    0xbc1c919f77e8e2ab, 43, 0, 0, 8,
};
static const uint64_t string_calls_50150420_palette[] = {25, 128, 6, 4, 1, 119, 1, -9};
static const struct Array string_calls_50150420_arrays[] = {{b24_u8, 24, U8, 'b'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch strings_side_by_side.
NOINLINE uint64_t string_calls_11789897(uint8_t c) {
  o32_u8[31] = 0;
  strcpy((char *)(o32_u8 + 12), (const char *)("a"));
  strcpy((char *)(o32_u8 + 3), (const char *)("ab"));
  o32_u8[5] = 0;
  return (uint64_t)strlen((const char *)(o32_u8 + 3)) * 32 + (uint64_t)strlen((const char *)(o32_u8 + 4 + 1));
}
static const uint64_t string_calls_11789897_inputs[] = {
    0xa5e7a8a5aa28edb1, 124, 5,
    0xb8aea68a7e182362, 205, 225,
    0x1d517138374415a8, 139, 254,
    0x33c1fc7412282bd9, 161, 254,
    0x1be19f7c42f57c, 29, 0,
    0x46cc4f36030a58cb, 224, 13,
    0x5fc21f03b1d50b73, 114, 2,
    0xef381d7822f235db, 175, 5,
    0x95243ac7b454a845, 234, 138,
    0xc8d28212b4a70814, 171, 5,
    0x2e44008741f53f15, 26, 5,
    0x34bc75081d7d5185, 16, 128,
};
static const uint64_t string_calls_11789897_palette[] = {4, 127, 0, 255, 0x80000000, -2, 31, 33};
static const struct Array string_calls_11789897_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch strings_side_by_side.
NOINLINE uint64_t string_calls_53758195(uint8_t c) {
  o32_u8[31] = 0;
  strcpy((char *)(o32_u8 + 3), (const char *)("a"));
  strcpy((char *)(o32_u8 + 8), (const char *)("abcde"));
  return (uint64_t)strlen((const char *)(o32_u8 + 3)) * 32 + (uint64_t)strlen((const char *)(o32_u8 + 0 + 1));
}
static const uint64_t string_calls_53758195_inputs[] = {
    0x695ba55286aeb3a5, 115, 6,
    0x7e04ed43ec15110f, 154, 255,
    0x1ca52ce960d7d2ba, 102, 1,
    0x359deebc19c31f64, 196, 31,
    0x7d88be1e5512571d, 232, 172,
    0x7c67c7db04dbe8ae, 60, 1,
    0x56c0230a5961b7e3, 71, 9,
    0x66e88518652809af, 110, 31,
    0xc72120497463b3c3, 157, 0,
    0x29ef2c7ff51cd57d, 85, 79,
    0x3e5fe0c75db1227d, 184, 8,
    0xf1becbe3695547db, 51, 255,
};
static const uint64_t string_calls_53758195_palette[] = {255, 254, 8, 255, 127, 172, 32, 5};
static const struct Array string_calls_53758195_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terminator_overwritten.
NOINLINE uint64_t string_calls_47011559(uint8_t *p, int32_t n) {
  a12_u8[5] = 0;
  o32_u8[31] = 0;
  memcpy(o32_u8, "abcdef", 7);
  uint8_t *end = o32_u8 + 6;
  uint8_t seen = 0;
  strcat((char *)(o32_u8), (const char *)(a12_u8));
  return seen + (uint64_t)strlen((const char *)(o32_u8));
}
static const uint64_t string_calls_47011559_inputs[] = {
    0x2e39aadf27e03462, 87, 3, 0,
    0x2967a865bf03bbfd, 142, 0, 1,
    0xec1740982ce6f6f8, 5, 0, 2,
    0x885d32b7aac7ff75, 192, 2, 2,
    0xd98c84a676d7b249, 96, 1, 1,
    0xccbada436dc8d43c, 222, 0, 1,
    0xec1740982ce6f6f8, 5, 2, 2,
    0xdff0b582e9504163, 144, 1, 1,
    0xc396704e17f897ea, 238, 0, 2,
    0x42027344f2132d70, 121, 0, 2,
    0xccbada436dc8d43c, 222, 0, 0,
    0x1c39fbca7cd036c8, 77, 0, 1,
};
static const uint64_t string_calls_47011559_palette[] = {0, 42, 179, 5, 214, 1, 6, 255};
static const struct Array string_calls_47011559_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terminator_overwritten.
NOINLINE uint64_t string_calls_64653032(uint8_t *p, int32_t n) {
  a12_u8[5] = 0;
  o32_u8[31] = 0;
  memcpy(o32_u8, "abcdef", 7);
  uint8_t *end = o32_u8 + 6;
  uint8_t seen = end[0];
  strcpy((char *)(end), (const char *)("abcd"));
  return seen + (uint64_t)strlen((const char *)(o32_u8));
}
static const uint64_t string_calls_64653032_inputs[] = {
    0xe3fbf3fb138377b5, 143, 3, 0,
    0x21fe7e98ec3d2c41, 233, 2, 0,
    0x6b62da269efba64b, 83, 3, 1,
    0x587829a6f7693803, 181, 2, 1,
    0xe213962c03ad1d9, 58, 3, 2,
    0x5d9046501d9da788, 32, 2, 0,
    0xff24475ee350c588, 99, 3, 1,
    0x1bf438d3995d108, 149, 0, 2,
    0x5fa7eaeccad8c3c3, 36, 1, 2,
    0x3db7c6a2832cc516, 103, 0, 1,
    0x892a3349affdb0e9, 141, 2, 0,
    0xb04a26c1747f00c, 138, 0, 0,
};
static const uint64_t string_calls_64653032_palette[] = {5, 9, 254, 6, 167, 1, 30, 0xfffffffd00000000};
static const struct Array string_calls_64653032_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terminator_overwritten.
NOINLINE uint64_t string_calls_79138770(uint8_t *p, int32_t n) {
  a12_u8[5] = 0;
  o32_u8[31] = 0;
  o32_u8[0] = 0;
  uint8_t *end = o32_u8 + 0;
  uint8_t seen = 0;
  strcpy((char *)(end), (const char *)("abcdefg"));
  return seen + (uint64_t)strlen((const char *)(o32_u8));
}
static const uint64_t string_calls_79138770_inputs[] = {
    0x326cf597a887c052, 166, 3, 0,
    0xf347ab387705d406, 134, 0, 1,
    0x18d05ac1a100dca5, 22, 2, 2,
    0x35b6f393bd8fe203, 148, 2, 2,
    0x567e78da582dd7cb, 190, 1, 1,
    0x252354e9f44f79d3, 63, 1, 0,
    0x60db1ad37bc5c3cc, 136, 2, 1,
    0x7bccc566307cb7fc, 24, 3, 1,
    0x9ae7bd4d6e3589de, 137, 1, 1,
    0xa84fa4e8507dd003, 165, 2, 0,
    0xb8f6227efa28ebea, 180, 0, 1,
    0x1d4b40501feef513, 65, 3, 2,
};
static const uint64_t string_calls_79138770_palette[] = {30, 30, 3, 0, -3, 127, -5, 1};
static const struct Array string_calls_79138770_arrays[] = {{a12_u8, 12, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terminator_stored_again.
NOINLINE uint64_t string_calls_59160460(uint8_t *p) {
  a12_u8[7] = 0;
  strcpy((char *)(p), (const char *)(a12_u8));
  uint64_t n = (uint64_t)strlen((const char *)(p));
  p[n] = 0;
  return n * 32 + (uint64_t)strlen((const char *)(p));
}
static const uint64_t string_calls_59160460_inputs[] = {
    0xb309af279c276d85, 72, 0,
    0x6b0116509193aa5d, 181, 2,
    0xf9843487fd0fcbdb, 231, 3,
    0x8b62becb3b50216b, 49, 3,
    0x2bfd4ad6962663fd, 160, 2,
    0xe069fecf469446c0, 28, 0,
    0xcef8b4ab7a4cf9ff, 165, 2,
    0x735c62a0c25b294, 161, 2,
    0xa4f8814973e0775a, 96, 3,
    0x58e122b97253b191, 84, 3,
    0xa9b3937bf642a224, 181, 1,
    0x126bbd015a348d59, 72, 3,
};
static const uint64_t string_calls_59160460_palette[] = {-1023, -1, 1, 0, 31, -1, 224, 255};
static const struct Array string_calls_59160460_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch terminator_stored_again.
NOINLINE uint64_t string_calls_73638582(uint8_t *p) {
  a12_u8[7] = 0;
  strcpy((char *)(o24_u8), (const char *)("abc"));
  uint64_t n = (uint64_t)strlen((const char *)(o24_u8));
  o24_u8[n + 1] = 0;
  return n * 32 + (uint64_t)strlen((const char *)(o24_u8));
}
static const uint64_t string_calls_73638582_inputs[] = {
    0xb131c80941e5517e, 214, 3,
    0xbf81bd6e387c9bff, 0, 2,
    0x5bb24e394759df25, 142, 2,
    0x2c3acbd446a638f0, 112, 2,
    0xad48f4a55f414ffa, 117, 3,
    0x4e99620575ac4885, 45, 3,
    0xd8f87270ec96f614, 11, 0,
    0xa8780d9aa9552f75, 80, 3,
    0xe998589338a9d46b, 131, 0,
    0xdb423cce22343878, 180, 2,
    0x57a99551b939806c, 115, 1,
    0x8f2f6272f9003ced, 120, 2,
};
static const uint64_t string_calls_73638582_palette[] = {3, 1, 39, 128, -1, 0, 0, 132};
static const struct Array string_calls_73638582_arrays[] = {{a12_u8, 12, U8, 'a'}, {o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch zero_stored_inside_string.
NOINLINE uint64_t string_calls_37856447(uint8_t *p, uint8_t c) {
  strcpy((char *)(o24_u8), (const char *)("abcdef"));
  o24_u8[0] = 0;
  int32_t t = c > 3;
  return t;
}
static const uint64_t string_calls_37856447_inputs[] = {
    0x5952f3a85f32363a, 150, 2, 0,
    0xd832e723fe4313d4, 229, 0, 7,
    0x7712801abe9c6487, 50, 2, 1,
    0xe6441688e4fb638f, 239, 3, 2,
    0xc61e235f80b78aec, 225, 1, 3,
    0xb4665e09057ce415, 5, 0, 255,
    0x5436f4b7780a029d, 154, 3, 128,
    0xcb49d2a0196e4f0b, 127, 3, 4,
    0x7a55c1cf6f3c98d, 148, 0, 131,
    0x8488551843500a02, 38, 0, 252,
    0xc32dc8850f3f1c0e, 104, 3, 0,
    0x997cbf2d9cde79e5, 198, 0, 2,
};
static const uint64_t string_calls_37856447_palette[] = {8, 3, 149, 4, 11, 255, 128, 229};
static const struct Array string_calls_37856447_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch zero_stored_inside_string.
NOINLINE uint64_t string_calls_78415237(uint8_t *p, uint8_t c) {
  strcpy((char *)(p), (const char *)("abcdef"));
  p[1] = c;
  return (strcmp((const char *)(p), (const char *)("abc")) == 0);
}
static const uint64_t string_calls_78415237_inputs[] = {
    0x51bf91d897b6d4af, 15, 2, 30,
    0x854ef229d7b75813, 13, 0, 1,
    0x58274ba52b9279b4, 27, 2, 246,
    0x4b4cdd4384f466b8, 115, 1, 5,
    0xf311c94a68fd05b, 214, 1, 255,
    0x7a465ccd3786268d, 31, 3, 0,
    0x1cded37f329eafdb, 194, 2, 128,
    0xecb0b41509275a10, 33, 3, 4,
    0x8d8f8eeb1627667a, 197, 1, 2,
    0xf63956e9e9c983f0, 169, 1, 254,
    0xd22ff8e2836b6b57, 150, 0, 254,
    0x1c88758f959befc1, 46, 1, 1,
};
static const uint64_t string_calls_78415237_palette[] = {128, 2, 254, 1, 1, -1, 35, 254};
static const struct Array string_calls_78415237_arrays[] = {{o24_u8, 24, U8, 'o'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return string_calls_13616770(in[0]);
#endif
#if defined ALL
  case 1: return string_calls_23290966(in[0]);
#endif
#if defined ALL
  case 2: return string_calls_32052892(in[0]);
#endif
#if defined ALL
  case 3: return string_calls_41562944(in[0]);
#endif
#if defined ALL
  case 4: return string_calls_46023206(in[0]);
#endif
#if defined ALL
  case 5: return string_calls_65972656(in[0]);
#endif
#if defined ALL
  case 6: return string_calls_70990783(in[0]);
#endif
#if defined ALL
  case 7: return string_calls_9225349(in[0]);
#endif
#if defined ALL
  case 8: return string_calls_93609338(in[0]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 9: return string_calls_17305359(o32_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 10: return string_calls_18038(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 11: return string_calls_6525054(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 12: return string_calls_6360576(o24_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 13: return string_calls_98304575(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 14: return string_calls_29144757(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 15: return string_calls_1120788(o32_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 16: return string_calls_19499396(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 17: return string_calls_13190948(o16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 18: return string_calls_31886141(o16_u8 + in[0], in[1]);
#endif
  case 19: return string_calls_47398417(o16_u8 + in[0], in[1]);
#if defined ALL
  case 20: return string_calls_52676382(o16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 21: return string_calls_9052240(o16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 22: return string_calls_90802727(in[0]);
#endif
#if defined ALL
  case 23: return string_calls_69741938(o24_u8 + in[0], in[1]);
#endif
  case 24: return string_calls_84219976(o24_u8 + in[0], in[1]);
#if defined ALL
  case 25: return string_calls_10567817(o24_u8 + in[0], in[1]);
#endif
  case 26: return string_calls_16475429(o24_u8 + in[0], in[1]);
#if defined ALL
  case 27: return string_calls_21759120(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 28: return string_calls_29225119(o24_u8 + in[0], in[1]);
#endif
  case 29: return string_calls_3249869(o24_u8 + in[0], in[1]);
#if defined ALL
  case 30: return string_calls_4615729(o24_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 31: return string_calls_15829644(o48_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 32: return string_calls_19947139(o48_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 33: return string_calls_48729519(o48_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 34: return string_calls_751803(o48_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 35: return string_calls_87680282(o48_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 36: return string_calls_95197461(o48_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 37: return string_calls_37759697(in[0], in[1]);
#endif
#if defined ALL
  case 38: return string_calls_53671019(in[0], in[1]);
#endif
#if defined ALL
  case 39: return string_calls_27974244(in[0]);
#endif
#if defined ALL
  case 40: return string_calls_13201024(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 41: return string_calls_47088044(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 42: return string_calls_56325027(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 43: return string_calls_5824992(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 44: return string_calls_60684858(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 45: return string_calls_4858615(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 46: return string_calls_55260306(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 47: return string_calls_75673099(a8_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 48: return string_calls_77675268(a8_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 49: return string_calls_26900483(a16_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 50: return string_calls_22053890(a32_u32 + in[0]);
#endif
#if defined ALL
  case 51: return string_calls_29461147(a32_u16 + in[0]);
#endif
#if defined ALL
  case 52: return string_calls_33073710(a32_u32 + in[0]);
#endif
#if defined ALL
  case 53: return string_calls_46518817(a32_u16 + in[0]);
#endif
#if defined ALL
  case 54: return string_calls_44866704(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 55: return string_calls_85941802(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 56: return string_calls_10334894(o32_u8 + in[0]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 57: return string_calls_39243832(o32_u8 + in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 58: return string_calls_4258573(o32_u8 + in[0]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 59: return string_calls_44579127(o32_u8 + in[0]);
#endif
#if defined __GNUC__ && defined __GLIBC__
  case 60: return string_calls_4772904(o32_u8 + in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 61: return string_calls_89725570(o32_u8 + in[0]);
#endif
  case 62: return string_calls_4177613(o32_u8 + in[0]);
#if defined ALL
  case 63: return string_calls_4337720(o32_u8 + in[0]);
#endif
  case 64: return string_calls_56099540(o32_u8 + in[0]);
#if defined ALL
  case 65: return string_calls_61593282(o32_u8 + in[0]);
#endif
#if defined ALL
  case 66: return string_calls_65881805(o32_u8 + in[0]);
#endif
#if defined ALL
  case 67: return string_calls_54333318(o32_u8 + in[0]);
#endif
#if defined ALL
  case 68: return string_calls_96972732(o32_u8 + in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 69: return string_calls_10150217(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 70: return string_calls_35117776(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 71: return string_calls_47989009(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 72: return string_calls_53427964(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 73: return string_calls_74522605(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 74: return string_calls_21465076(in[0]);
#endif
#if defined ALL
  case 75: return string_calls_2778217(in[0]);
#endif
#if defined ALL
  case 76: return string_calls_46457047(in[0]);
#endif
#if defined ALL
  case 77: return string_calls_52537816(in[0]);
#endif
#if defined ALL
  case 78: return string_calls_5269615(in[0]);
#endif
#if defined ALL
  case 79: return string_calls_71946830(in[0]);
#endif
#if defined ALL
  case 80: return string_calls_14133576(in[0]);
#endif
#if defined ALL
  case 81: return string_calls_28488050(in[0]);
#endif
#if defined ALL
  case 82: return string_calls_50064851(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 83: return string_calls_9561372(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 84: return string_calls_36208378(o24_u8 + in[0], o24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 85: return string_calls_48966208(o24_u8 + in[0], o24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 86: return string_calls_16847114(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 87: return string_calls_31292165(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 88: return string_calls_5778941(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 89: return string_calls_7066663(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 90: return string_calls_72936230(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 91: return string_calls_86368787(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 92: return string_calls_87282716(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 93: return string_calls_46868215(o24_u8 + in[0]);
#endif
#if defined ALL
  case 94: return string_calls_96342093(o24_u8 + in[0]);
#endif
#if defined ALL
  case 95: return string_calls_51779283(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 96: return string_calls_92207081(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 97: return string_calls_25722591(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 98: return string_calls_29033798(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 99: return string_calls_31066064(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 100: return string_calls_39589449(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 101: return string_calls_55467763(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 102: return string_calls_8135958(o40_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 103: return string_calls_40630434(in[0]);
#endif
#if defined ALL
  case 104: return string_calls_5679924(in[0]);
#endif
#if defined ALL
  case 105: return string_calls_78453528(in[0]);
#endif
#if defined ALL
  case 106: return string_calls_89519929(in[0]);
#endif
#if defined ALL
  case 107: return string_calls_22905382(in[0]);
#endif
#if defined ALL
  case 108: return string_calls_6083688(in[0]);
#endif
#if defined ALL
  case 109: return string_calls_89789996(in[0], in[1]);
#endif
#if defined ALL
  case 110: return string_calls_98316816(o40_u8 + in[0]);
#endif
#if defined ALL
  case 111: return string_calls_37712764(a24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 112: return string_calls_54310751(a24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 113: return string_calls_70189541(a24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 114: return string_calls_44682018(o64_u8 + in[0], o64_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 115: return string_calls_86649752(o64_u32 + in[0], o64_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 116: return string_calls_39178208(in[0]);
#endif
#if defined ALL
  case 117: return string_calls_56146522(in[0]);
#endif
#if defined ALL
  case 118: return string_calls_80579757(o24_u8 + in[0]);
#endif
#if defined ALL
  case 119: return string_calls_29957602(o32_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
  case 120: return string_calls_67911768(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 121: return string_calls_65737596(in[0]);
#endif
#if defined ALL
  case 122: return string_calls_48212325(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 123: return string_calls_17769407(o40_u8 + in[0]);
#endif
#if defined ALL
  case 124: return string_calls_56047713(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
  case 125: return string_calls_93829851(a16_u8 + in[0], a16_u8 + in[1], in[2]);
  case 126: return string_calls_95078356(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#if defined ALL
  case 127: return string_calls_43086765(a16_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 128: return string_calls_60668567(a16_u8 + in[0], in[1], in[2]);
#endif
  case 129: return string_calls_36827596(o24_u8 + in[0], in[1]);
#if defined ALL
  case 130: return string_calls_45259459(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 131: return string_calls_61432661(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 132: return string_calls_75142234(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 133: return string_calls_8369369(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 134: return string_calls_52910309(in[0], in[1]);
#endif
#if defined ALL
  case 135: return string_calls_50657128(in[0]);
#endif
#if defined ALL
  case 136: return string_calls_59910247(in[0]);
#endif
#if defined ALL
  case 137: return string_calls_97863901(in[0]);
#endif
#if defined ALL
  case 138: return string_calls_25990059(o96_u8 + in[0]);
#endif
#if defined ALL
  case 139: return string_calls_41900817(o96_u8 + in[0]);
#endif
#if defined ALL
  case 140: return string_calls_40726855(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 141: return string_calls_88603005(o24_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 142: return string_calls_30946401(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 143: return string_calls_36291950(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 144: return string_calls_51263554(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 145: return string_calls_58070753(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 146: return string_calls_65192696(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 147: return string_calls_65986893(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 148: return string_calls_67667274(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 149: return string_calls_74609755(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 150: return string_calls_82037751(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 151: return string_calls_8443332(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 152: return string_calls_33725545(in[0]);
#endif
#if defined ALL
  case 153: return string_calls_9935334(in[0]);
#endif
#if defined ALL
  case 154: return string_calls_15205636(in[0]);
#endif
#if defined ALL
  case 155: return string_calls_32296638(in[0]);
#endif
#if defined ALL
  case 156: return string_calls_7006717(in[0]);
#endif
#if defined ALL
  case 157: return string_calls_94383400(in[0]);
#endif
#if defined ALL
  case 158: return string_calls_50150420(o24_u8 + in[0], b24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 159: return string_calls_11789897(in[0]);
#endif
#if defined ALL
  case 160: return string_calls_53758195(in[0]);
#endif
#if defined ALL
  case 161: return string_calls_47011559(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 162: return string_calls_64653032(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 163: return string_calls_79138770(o32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 164: return string_calls_59160460(o24_u8 + in[0]);
#endif
#if defined ALL
  case 165: return string_calls_73638582(o24_u8 + in[0]);
#endif
#if defined ALL
  case 166: return string_calls_37856447(o24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 167: return string_calls_78415237(o24_u8 + in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"string_calls_13616770", 0, string_calls_13616770_inputs, 2, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_23290966", 1, string_calls_23290966_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_32052892", 2, string_calls_32052892_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_41562944", 3, string_calls_41562944_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_46023206", 4, string_calls_46023206_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_65972656", 5, string_calls_65972656_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_70990783", 6, string_calls_70990783_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_9225349", 7, string_calls_9225349_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_93609338", 8, string_calls_93609338_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_17305359", 9, string_calls_17305359_inputs, 12, 4, string_calls_17305359_palette, string_calls_17305359_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_18038", 10, string_calls_18038_inputs, 12, 4, string_calls_18038_palette, string_calls_18038_arrays},
#endif
#if defined ALL
    {"string_calls_6525054", 11, string_calls_6525054_inputs, 12, 4, string_calls_6525054_palette, string_calls_6525054_arrays},
#endif
#if defined ALL
    {"string_calls_6360576", 12, string_calls_6360576_inputs, 12, 4, string_calls_6360576_palette, string_calls_6360576_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_98304575", 13, string_calls_98304575_inputs, 12, 4, string_calls_98304575_palette, string_calls_98304575_arrays},
#endif
#if defined ALL
    {"string_calls_29144757", 14, string_calls_29144757_inputs, 12, 4, string_calls_29144757_palette, string_calls_29144757_arrays},
#endif
#if defined ALL
    {"string_calls_1120788", 15, string_calls_1120788_inputs, 12, 4, string_calls_1120788_palette, string_calls_1120788_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_19499396", 16, string_calls_19499396_inputs, 12, 4, string_calls_19499396_palette, string_calls_19499396_arrays},
#endif
#if defined ALL
    {"string_calls_13190948", 17, string_calls_13190948_inputs, 12, 4, string_calls_13190948_palette, string_calls_13190948_arrays},
#endif
#if defined ALL
    {"string_calls_31886141", 18, string_calls_31886141_inputs, 12, 4, string_calls_31886141_palette, string_calls_31886141_arrays},
#endif
    {"string_calls_47398417", 19, string_calls_47398417_inputs, 12, 4, string_calls_47398417_palette, string_calls_47398417_arrays},
#if defined ALL
    {"string_calls_52676382", 20, string_calls_52676382_inputs, 12, 4, string_calls_52676382_palette, string_calls_52676382_arrays},
#endif
#if defined ALL
    {"string_calls_9052240", 21, string_calls_9052240_inputs, 12, 4, string_calls_9052240_palette, string_calls_9052240_arrays},
#endif
#if defined ALL
    {"string_calls_90802727", 22, string_calls_90802727_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_69741938", 23, string_calls_69741938_inputs, 12, 4, string_calls_69741938_palette, string_calls_69741938_arrays},
#endif
    {"string_calls_84219976", 24, string_calls_84219976_inputs, 12, 4, string_calls_84219976_palette, string_calls_84219976_arrays},
#if defined ALL
    {"string_calls_10567817", 25, string_calls_10567817_inputs, 12, 4, string_calls_10567817_palette, string_calls_10567817_arrays},
#endif
    {"string_calls_16475429", 26, string_calls_16475429_inputs, 12, 4, string_calls_16475429_palette, string_calls_16475429_arrays},
#if defined ALL
    {"string_calls_21759120", 27, string_calls_21759120_inputs, 12, 4, string_calls_21759120_palette, string_calls_21759120_arrays},
#endif
#if defined ALL
    {"string_calls_29225119", 28, string_calls_29225119_inputs, 12, 4, string_calls_29225119_palette, string_calls_29225119_arrays},
#endif
    {"string_calls_3249869", 29, string_calls_3249869_inputs, 12, 4, string_calls_3249869_palette, string_calls_3249869_arrays},
#if defined ALL
    {"string_calls_4615729", 30, string_calls_4615729_inputs, 12, 4, string_calls_4615729_palette, string_calls_4615729_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_15829644", 31, string_calls_15829644_inputs, 12, 4, string_calls_15829644_palette, string_calls_15829644_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_19947139", 32, string_calls_19947139_inputs, 12, 4, string_calls_19947139_palette, string_calls_19947139_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_48729519", 33, string_calls_48729519_inputs, 12, 4, string_calls_48729519_palette, string_calls_48729519_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_751803", 34, string_calls_751803_inputs, 12, 4, string_calls_751803_palette, string_calls_751803_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_87680282", 35, string_calls_87680282_inputs, 12, 4, string_calls_87680282_palette, string_calls_87680282_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_95197461", 36, string_calls_95197461_inputs, 12, 4, string_calls_95197461_palette, string_calls_95197461_arrays},
#endif
#if defined ALL
    {"string_calls_37759697", 37, string_calls_37759697_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"string_calls_53671019", 38, string_calls_53671019_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"string_calls_27974244", 39, string_calls_27974244_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_13201024", 40, string_calls_13201024_inputs, 12, 4, string_calls_13201024_palette, string_calls_13201024_arrays},
#endif
#if defined ALL
    {"string_calls_47088044", 41, string_calls_47088044_inputs, 12, 4, string_calls_47088044_palette, string_calls_47088044_arrays},
#endif
#if defined ALL
    {"string_calls_56325027", 42, string_calls_56325027_inputs, 12, 4, string_calls_56325027_palette, string_calls_56325027_arrays},
#endif
#if defined ALL
    {"string_calls_5824992", 43, string_calls_5824992_inputs, 12, 4, string_calls_5824992_palette, string_calls_5824992_arrays},
#endif
#if defined ALL
    {"string_calls_60684858", 44, string_calls_60684858_inputs, 12, 4, string_calls_60684858_palette, string_calls_60684858_arrays},
#endif
#if defined ALL
    {"string_calls_4858615", 45, string_calls_4858615_inputs, 12, 4, string_calls_4858615_palette, string_calls_4858615_arrays},
#endif
#if defined ALL
    {"string_calls_55260306", 46, string_calls_55260306_inputs, 12, 4, string_calls_55260306_palette, string_calls_55260306_arrays},
#endif
#if defined ALL
    {"string_calls_75673099", 47, string_calls_75673099_inputs, 12, 4, string_calls_75673099_palette, string_calls_75673099_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"string_calls_77675268", 48, string_calls_77675268_inputs, 12, 4, string_calls_77675268_palette, string_calls_77675268_arrays},
#endif
#if defined ALL
    {"string_calls_26900483", 49, string_calls_26900483_inputs, 12, 5, string_calls_26900483_palette, string_calls_26900483_arrays},
#endif
#if defined ALL
    {"string_calls_22053890", 50, string_calls_22053890_inputs, 12, 3, string_calls_22053890_palette, string_calls_22053890_arrays},
#endif
#if defined ALL
    {"string_calls_29461147", 51, string_calls_29461147_inputs, 12, 3, string_calls_29461147_palette, string_calls_29461147_arrays},
#endif
#if defined ALL
    {"string_calls_33073710", 52, string_calls_33073710_inputs, 12, 3, string_calls_33073710_palette, string_calls_33073710_arrays},
#endif
#if defined ALL
    {"string_calls_46518817", 53, string_calls_46518817_inputs, 12, 3, string_calls_46518817_palette, string_calls_46518817_arrays},
#endif
#if defined ALL
    {"string_calls_44866704", 54, string_calls_44866704_inputs, 12, 4, string_calls_44866704_palette, string_calls_44866704_arrays},
#endif
#if defined ALL
    {"string_calls_85941802", 55, string_calls_85941802_inputs, 12, 4, string_calls_85941802_palette, string_calls_85941802_arrays},
#endif
#if defined ALL
    {"string_calls_10334894", 56, string_calls_10334894_inputs, 12, 3, string_calls_10334894_palette, string_calls_10334894_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_39243832", 57, string_calls_39243832_inputs, 12, 3, string_calls_39243832_palette, string_calls_39243832_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"string_calls_4258573", 58, string_calls_4258573_inputs, 12, 3, string_calls_4258573_palette, string_calls_4258573_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_44579127", 59, string_calls_44579127_inputs, 12, 3, string_calls_44579127_palette, string_calls_44579127_arrays},
#endif
#if defined __GNUC__ && defined __GLIBC__
    {"string_calls_4772904", 60, string_calls_4772904_inputs, 12, 3, string_calls_4772904_palette, string_calls_4772904_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"string_calls_89725570", 61, string_calls_89725570_inputs, 12, 3, string_calls_89725570_palette, string_calls_89725570_arrays},
#endif
    {"string_calls_4177613", 62, string_calls_4177613_inputs, 12, 3, string_calls_4177613_palette, string_calls_4177613_arrays},
#if defined ALL
    {"string_calls_4337720", 63, string_calls_4337720_inputs, 12, 3, string_calls_4337720_palette, string_calls_4337720_arrays},
#endif
    {"string_calls_56099540", 64, string_calls_56099540_inputs, 12, 3, string_calls_56099540_palette, string_calls_56099540_arrays},
#if defined ALL
    {"string_calls_61593282", 65, string_calls_61593282_inputs, 12, 3, string_calls_61593282_palette, string_calls_61593282_arrays},
#endif
#if defined ALL
    {"string_calls_65881805", 66, string_calls_65881805_inputs, 12, 3, string_calls_65881805_palette, string_calls_65881805_arrays},
#endif
#if defined ALL
    {"string_calls_54333318", 67, string_calls_54333318_inputs, 12, 3, string_calls_54333318_palette, string_calls_54333318_arrays},
#endif
#if defined ALL
    {"string_calls_96972732", 68, string_calls_96972732_inputs, 12, 3, string_calls_96972732_palette, string_calls_96972732_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"string_calls_10150217", 69, string_calls_10150217_inputs, 12, 4, string_calls_10150217_palette, string_calls_10150217_arrays},
#endif
#if defined ALL
    {"string_calls_35117776", 70, string_calls_35117776_inputs, 12, 4, string_calls_35117776_palette, string_calls_35117776_arrays},
#endif
#if defined ALL
    {"string_calls_47989009", 71, string_calls_47989009_inputs, 12, 4, string_calls_47989009_palette, string_calls_47989009_arrays},
#endif
#if defined ALL
    {"string_calls_53427964", 72, string_calls_53427964_inputs, 12, 4, string_calls_53427964_palette, string_calls_53427964_arrays},
#endif
#if defined ALL
    {"string_calls_74522605", 73, string_calls_74522605_inputs, 12, 4, string_calls_74522605_palette, string_calls_74522605_arrays},
#endif
#if defined ALL
    {"string_calls_21465076", 74, string_calls_21465076_inputs, 12, 3, string_calls_21465076_palette, string_calls_21465076_arrays},
#endif
#if defined ALL
    {"string_calls_2778217", 75, string_calls_2778217_inputs, 12, 3, string_calls_2778217_palette, string_calls_2778217_arrays},
#endif
#if defined ALL
    {"string_calls_46457047", 76, string_calls_46457047_inputs, 12, 3, string_calls_46457047_palette, string_calls_46457047_arrays},
#endif
#if defined ALL
    {"string_calls_52537816", 77, string_calls_52537816_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_5269615", 78, string_calls_5269615_inputs, 12, 3, string_calls_5269615_palette, string_calls_5269615_arrays},
#endif
#if defined ALL
    {"string_calls_71946830", 79, string_calls_71946830_inputs, 12, 3, string_calls_71946830_palette, string_calls_71946830_arrays},
#endif
#if defined ALL
    {"string_calls_14133576", 80, string_calls_14133576_inputs, 12, 3, string_calls_14133576_palette, string_calls_14133576_arrays},
#endif
#if defined ALL
    {"string_calls_28488050", 81, string_calls_28488050_inputs, 12, 3, string_calls_28488050_palette, string_calls_28488050_arrays},
#endif
#if defined ALL
    {"string_calls_50064851", 82, string_calls_50064851_inputs, 12, 4, string_calls_50064851_palette, string_calls_50064851_arrays},
#endif
#if defined ALL
    {"string_calls_9561372", 83, string_calls_9561372_inputs, 12, 4, string_calls_9561372_palette, string_calls_9561372_arrays},
#endif
#if defined ALL
    {"string_calls_36208378", 84, string_calls_36208378_inputs, 12, 6, string_calls_36208378_palette, string_calls_36208378_arrays},
#endif
#if defined ALL
    {"string_calls_48966208", 85, string_calls_48966208_inputs, 12, 6, string_calls_48966208_palette, string_calls_48966208_arrays},
#endif
#if defined ALL
    {"string_calls_16847114", 86, string_calls_16847114_inputs, 12, 5, string_calls_16847114_palette, string_calls_16847114_arrays},
#endif
#if defined ALL
    {"string_calls_31292165", 87, string_calls_31292165_inputs, 12, 5, string_calls_31292165_palette, string_calls_31292165_arrays},
#endif
#if defined ALL
    {"string_calls_5778941", 88, string_calls_5778941_inputs, 12, 5, string_calls_5778941_palette, string_calls_5778941_arrays},
#endif
#if defined ALL
    {"string_calls_7066663", 89, string_calls_7066663_inputs, 12, 5, string_calls_7066663_palette, string_calls_7066663_arrays},
#endif
#if defined ALL
    {"string_calls_72936230", 90, string_calls_72936230_inputs, 12, 5, string_calls_72936230_palette, string_calls_72936230_arrays},
#endif
#if defined ALL
    {"string_calls_86368787", 91, string_calls_86368787_inputs, 12, 5, string_calls_86368787_palette, string_calls_86368787_arrays},
#endif
#if defined ALL
    {"string_calls_87282716", 92, string_calls_87282716_inputs, 12, 5, string_calls_87282716_palette, string_calls_87282716_arrays},
#endif
#if defined ALL
    {"string_calls_46868215", 93, string_calls_46868215_inputs, 12, 3, string_calls_46868215_palette, string_calls_46868215_arrays},
#endif
#if defined ALL
    {"string_calls_96342093", 94, string_calls_96342093_inputs, 12, 3, string_calls_96342093_palette, string_calls_96342093_arrays},
#endif
#if defined ALL
    {"string_calls_51779283", 95, string_calls_51779283_inputs, 12, 4, string_calls_51779283_palette, string_calls_51779283_arrays},
#endif
#if defined ALL
    {"string_calls_92207081", 96, string_calls_92207081_inputs, 12, 4, string_calls_92207081_palette, string_calls_92207081_arrays},
#endif
#if defined ALL
    {"string_calls_25722591", 97, string_calls_25722591_inputs, 12, 4, string_calls_25722591_palette, string_calls_25722591_arrays},
#endif
#if defined ALL
    {"string_calls_29033798", 98, string_calls_29033798_inputs, 12, 4, string_calls_29033798_palette, string_calls_29033798_arrays},
#endif
#if defined ALL
    {"string_calls_31066064", 99, string_calls_31066064_inputs, 12, 4, string_calls_31066064_palette, string_calls_31066064_arrays},
#endif
#if defined ALL
    {"string_calls_39589449", 100, string_calls_39589449_inputs, 12, 4, string_calls_39589449_palette, string_calls_39589449_arrays},
#endif
#if defined ALL
    {"string_calls_55467763", 101, string_calls_55467763_inputs, 12, 4, string_calls_55467763_palette, string_calls_55467763_arrays},
#endif
#if defined ALL
    {"string_calls_8135958", 102, string_calls_8135958_inputs, 12, 4, string_calls_8135958_palette, string_calls_8135958_arrays},
#endif
#if defined ALL
    {"string_calls_40630434", 103, string_calls_40630434_inputs, 8, 3, string_calls_40630434_palette, string_calls_40630434_arrays},
#endif
#if defined ALL
    {"string_calls_5679924", 104, string_calls_5679924_inputs, 8, 3, string_calls_5679924_palette, string_calls_5679924_arrays},
#endif
#if defined ALL
    {"string_calls_78453528", 105, string_calls_78453528_inputs, 8, 3, string_calls_78453528_palette, string_calls_78453528_arrays},
#endif
#if defined ALL
    {"string_calls_89519929", 106, string_calls_89519929_inputs, 12, 3, string_calls_89519929_palette, string_calls_89519929_arrays},
#endif
#if defined ALL
    {"string_calls_22905382", 107, string_calls_22905382_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_6083688", 108, string_calls_6083688_inputs, 8, 3, 0, 0},
#endif
#if defined ALL
    {"string_calls_89789996", 109, string_calls_89789996_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"string_calls_98316816", 110, string_calls_98316816_inputs, 12, 3, string_calls_98316816_palette, string_calls_98316816_arrays},
#endif
#if defined ALL
    {"string_calls_37712764", 111, string_calls_37712764_inputs, 12, 5, string_calls_37712764_palette, string_calls_37712764_arrays},
#endif
#if defined ALL
    {"string_calls_54310751", 112, string_calls_54310751_inputs, 12, 5, string_calls_54310751_palette, string_calls_54310751_arrays},
#endif
#if defined ALL
    {"string_calls_70189541", 113, string_calls_70189541_inputs, 12, 5, string_calls_70189541_palette, string_calls_70189541_arrays},
#endif
#if defined ALL
    {"string_calls_44682018", 114, string_calls_44682018_inputs, 12, 5, string_calls_44682018_palette, string_calls_44682018_arrays},
#endif
#if defined ALL
    {"string_calls_86649752", 115, string_calls_86649752_inputs, 12, 5, string_calls_86649752_palette, string_calls_86649752_arrays},
#endif
#if defined ALL
    {"string_calls_39178208", 116, string_calls_39178208_inputs, 12, 3, string_calls_39178208_palette, string_calls_39178208_arrays},
#endif
#if defined ALL
    {"string_calls_56146522", 117, string_calls_56146522_inputs, 12, 3, string_calls_56146522_palette, string_calls_56146522_arrays},
#endif
#if defined ALL
    {"string_calls_80579757", 118, string_calls_80579757_inputs, 12, 3, string_calls_80579757_palette, string_calls_80579757_arrays},
#endif
#if defined ALL
    {"string_calls_29957602", 119, string_calls_29957602_inputs, 12, 4, string_calls_29957602_palette, string_calls_29957602_arrays},
#endif
#if defined ALL && defined __GNUC__ && defined __GLIBC__
    {"string_calls_67911768", 120, string_calls_67911768_inputs, 12, 4, string_calls_67911768_palette, string_calls_67911768_arrays},
#endif
#if defined ALL
    {"string_calls_65737596", 121, string_calls_65737596_inputs, 12, 3, string_calls_65737596_palette, string_calls_65737596_arrays},
#endif
#if defined ALL
    {"string_calls_48212325", 122, string_calls_48212325_inputs, 12, 4, string_calls_48212325_palette, string_calls_48212325_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"string_calls_17769407", 123, string_calls_17769407_inputs, 12, 3, string_calls_17769407_palette, string_calls_17769407_arrays},
#endif
#if defined ALL
    {"string_calls_56047713", 124, string_calls_56047713_inputs, 12, 5, string_calls_56047713_palette, string_calls_56047713_arrays},
#endif
    {"string_calls_93829851", 125, string_calls_93829851_inputs, 12, 5, string_calls_93829851_palette, string_calls_93829851_arrays},
    {"string_calls_95078356", 126, string_calls_95078356_inputs, 12, 5, string_calls_95078356_palette, string_calls_95078356_arrays},
#if defined ALL
    {"string_calls_43086765", 127, string_calls_43086765_inputs, 12, 5, string_calls_43086765_palette, string_calls_43086765_arrays},
#endif
#if defined ALL
    {"string_calls_60668567", 128, string_calls_60668567_inputs, 12, 5, string_calls_60668567_palette, string_calls_60668567_arrays},
#endif
    {"string_calls_36827596", 129, string_calls_36827596_inputs, 12, 4, string_calls_36827596_palette, string_calls_36827596_arrays},
#if defined ALL
    {"string_calls_45259459", 130, string_calls_45259459_inputs, 12, 4, string_calls_45259459_palette, string_calls_45259459_arrays},
#endif
#if defined ALL
    {"string_calls_61432661", 131, string_calls_61432661_inputs, 12, 4, string_calls_61432661_palette, string_calls_61432661_arrays},
#endif
#if defined ALL
    {"string_calls_75142234", 132, string_calls_75142234_inputs, 12, 4, string_calls_75142234_palette, string_calls_75142234_arrays},
#endif
#if defined ALL
    {"string_calls_8369369", 133, string_calls_8369369_inputs, 12, 4, string_calls_8369369_palette, string_calls_8369369_arrays},
#endif
#if defined ALL
    {"string_calls_52910309", 134, string_calls_52910309_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"string_calls_50657128", 135, string_calls_50657128_inputs, 12, 3, string_calls_50657128_palette, string_calls_50657128_arrays},
#endif
#if defined ALL
    {"string_calls_59910247", 136, string_calls_59910247_inputs, 12, 3, string_calls_59910247_palette, string_calls_59910247_arrays},
#endif
#if defined ALL
    {"string_calls_97863901", 137, string_calls_97863901_inputs, 12, 3, string_calls_97863901_palette, string_calls_97863901_arrays},
#endif
#if defined ALL
    {"string_calls_25990059", 138, string_calls_25990059_inputs, 12, 3, string_calls_25990059_palette, string_calls_25990059_arrays},
#endif
#if defined ALL
    {"string_calls_41900817", 139, string_calls_41900817_inputs, 12, 3, string_calls_41900817_palette, string_calls_41900817_arrays},
#endif
#if defined ALL
    {"string_calls_40726855", 140, string_calls_40726855_inputs, 12, 5, string_calls_40726855_palette, string_calls_40726855_arrays},
#endif
#if defined ALL
    {"string_calls_88603005", 141, string_calls_88603005_inputs, 12, 5, string_calls_88603005_palette, string_calls_88603005_arrays},
#endif
#if defined ALL
    {"string_calls_30946401", 142, string_calls_30946401_inputs, 12, 4, string_calls_30946401_palette, string_calls_30946401_arrays},
#endif
#if defined ALL
    {"string_calls_36291950", 143, string_calls_36291950_inputs, 12, 4, string_calls_36291950_palette, string_calls_36291950_arrays},
#endif
#if defined ALL
    {"string_calls_51263554", 144, string_calls_51263554_inputs, 12, 4, string_calls_51263554_palette, string_calls_51263554_arrays},
#endif
#if defined ALL
    {"string_calls_58070753", 145, string_calls_58070753_inputs, 12, 4, string_calls_58070753_palette, string_calls_58070753_arrays},
#endif
#if defined ALL
    {"string_calls_65192696", 146, string_calls_65192696_inputs, 12, 4, string_calls_65192696_palette, string_calls_65192696_arrays},
#endif
#if defined ALL
    {"string_calls_65986893", 147, string_calls_65986893_inputs, 12, 4, string_calls_65986893_palette, string_calls_65986893_arrays},
#endif
#if defined ALL
    {"string_calls_67667274", 148, string_calls_67667274_inputs, 12, 4, string_calls_67667274_palette, string_calls_67667274_arrays},
#endif
#if defined ALL
    {"string_calls_74609755", 149, string_calls_74609755_inputs, 12, 4, string_calls_74609755_palette, string_calls_74609755_arrays},
#endif
#if defined ALL
    {"string_calls_82037751", 150, string_calls_82037751_inputs, 12, 4, string_calls_82037751_palette, string_calls_82037751_arrays},
#endif
#if defined ALL
    {"string_calls_8443332", 151, string_calls_8443332_inputs, 12, 4, string_calls_8443332_palette, string_calls_8443332_arrays},
#endif
#if defined ALL
    {"string_calls_33725545", 152, string_calls_33725545_inputs, 12, 3, string_calls_33725545_palette, string_calls_33725545_arrays},
#endif
#if defined ALL
    {"string_calls_9935334", 153, string_calls_9935334_inputs, 12, 3, string_calls_9935334_palette, string_calls_9935334_arrays},
#endif
#if defined ALL
    {"string_calls_15205636", 154, string_calls_15205636_inputs, 12, 3, string_calls_15205636_palette, string_calls_15205636_arrays},
#endif
#if defined ALL
    {"string_calls_32296638", 155, string_calls_32296638_inputs, 12, 3, string_calls_32296638_palette, string_calls_32296638_arrays},
#endif
#if defined ALL
    {"string_calls_7006717", 156, string_calls_7006717_inputs, 12, 3, string_calls_7006717_palette, string_calls_7006717_arrays},
#endif
#if defined ALL
    {"string_calls_94383400", 157, string_calls_94383400_inputs, 12, 3, string_calls_94383400_palette, string_calls_94383400_arrays},
#endif
#if defined ALL
    {"string_calls_50150420", 158, string_calls_50150420_inputs, 12, 5, string_calls_50150420_palette, string_calls_50150420_arrays},
#endif
#if defined ALL
    {"string_calls_11789897", 159, string_calls_11789897_inputs, 12, 3, string_calls_11789897_palette, string_calls_11789897_arrays},
#endif
#if defined ALL
    {"string_calls_53758195", 160, string_calls_53758195_inputs, 12, 3, string_calls_53758195_palette, string_calls_53758195_arrays},
#endif
#if defined ALL
    {"string_calls_47011559", 161, string_calls_47011559_inputs, 12, 4, string_calls_47011559_palette, string_calls_47011559_arrays},
#endif
#if defined ALL
    {"string_calls_64653032", 162, string_calls_64653032_inputs, 12, 4, string_calls_64653032_palette, string_calls_64653032_arrays},
#endif
#if defined ALL
    {"string_calls_79138770", 163, string_calls_79138770_inputs, 12, 4, string_calls_79138770_palette, string_calls_79138770_arrays},
#endif
#if defined ALL
    {"string_calls_59160460", 164, string_calls_59160460_inputs, 12, 3, string_calls_59160460_palette, string_calls_59160460_arrays},
#endif
#if defined ALL
    {"string_calls_73638582", 165, string_calls_73638582_inputs, 12, 3, string_calls_73638582_palette, string_calls_73638582_arrays},
#endif
#if defined ALL
    {"string_calls_37856447", 166, string_calls_37856447_inputs, 12, 4, string_calls_37856447_palette, string_calls_37856447_arrays},
#endif
#if defined ALL
    {"string_calls_78415237", 167, string_calls_78415237_inputs, 12, 4, string_calls_78415237_palette, string_calls_78415237_arrays},
#endif
    {0},
};
static const struct Case *volatile first_case = cases;

NOINLINE int Bench(void) {
  int failures = 0;
  for (const struct Case *test = first_case; test->name; test++)
    failures += !Survives(test);
  return failures;
}

int main(int argc, char **argv) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    sigaction(signals[i], &(struct sigaction){.sa_handler = Recover}, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  int iterations = argc > 1 ? atoi(argv[1]) : 1, failures = Bench();
  for (int n = 1; n < iterations && !failures; n++)
    failures = Bench();
  return failures ? 255 : 100;
}
