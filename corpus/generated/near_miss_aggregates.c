// near_miss_aggregates: accesses that may overlap, and records that are split. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fno-tree-vectorize -fchecking -DALL %s -o %t -lm && %run %t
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
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOINLINE __attribute__((noinline))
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
#define INLINE static inline __attribute__((always_inline, unused))
#define WRAPPED(op, type, a, b) \
  ({ type r_; __builtin_##op##_overflow(a, b, &r_); r_; })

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

typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint8_t u8x4 __attribute__((vector_size(4)));
int16_t a12_i16[12];
int8_t a12_i8[12];
uint8_t a12_u8[12];
int16_t a16_i16[16];
int32_t a16_i32[16];
int64_t a16_i64[16];
uint16_t a16_u16[16];
uint32_t a16_u32[16];
uint64_t a16_u64[16];
uint8_t a16_u8[16];
int64_t a24_i64[24];
uint32_t a24_u32[24];
uint8_t a24_u8[24];
int32_t a32_i32[32];
uint32_t a32_u32[32];
uint64_t a32_u64[32];
uint8_t a32_u8[32];
uint16_t a40_u16[40];
uint32_t a40_u32[40];
uint64_t a40_u64[40];
double a4_double[4];
int32_t a4_i32[4];
int16_t a8_i16[8];
int8_t a8_i8[8];
uint16_t a8_u16[8];
uint32_t a8_u32[8];
uint8_t a8_u8[8];
uint16_t b16_u16[16];
uint32_t b16_u32[16];
uint64_t b16_u64[16];
uint8_t b16_u8[16];
int32_t b32_i32[32];
uint64_t b32_u64[32];
uint8_t b32_u8[32];
uint16_t b8_u16[8];
uint32_t b8_u32[8];
uint8_t b8_u8[8];
uint16_t c16_u16[16];
uint8_t c16_u8[16];
uint16_t c8_u16[8];
uint8_t c8_u8[8];
double g_double;
int32_t g_i32;
int64_t g_i64;
double h_double;
int32_t h_i32;
int64_t h_i64;
uint8_t o16_u8[16];
int32_t o2_i32[2];
int64_t o2_i64[2];
uint16_t o2_u16[2];
uint64_t o2_u64[2];

#if defined ALL
// From the sketch addresses_compared.
static int32_t aggregates_32771151_g[4];
static int32_t aggregates_32771151_h[4];
OPAQUE int32_t * aggregates_32771151_either(int32_t *p, int32_t *q, bool c) {
  return c ? p : q;
}
NOINLINE int32_t aggregates_32771151_entry(bool c, bool e) {
  int32_t local[2] = {1, 2};
  int32_t *p = c ? aggregates_32771151_g : local;
  int32_t *q = e ? aggregates_32771151_h : (int32_t *)0;
  return (p == q) + 2 * local[1];
}
NOINLINE int32_t aggregates_32771151(bool c, bool e) {
  int32_t outcome = aggregates_32771151_entry(c, e);
  aggregates_32771151_g[0] = 0;
  aggregates_32771151_g[1] = 0;
  aggregates_32771151_g[2] = 0;
  aggregates_32771151_g[3] = 0;
  aggregates_32771151_h[0] = 0;
  aggregates_32771151_h[1] = 0;
  aggregates_32771151_h[2] = 0;
  aggregates_32771151_h[3] = 0;
  return outcome;
}
static const uint64_t aggregates_32771151_inputs[] = {
    4, 0, 1, 1,
    4, 0, 0, 0,
    4, 0, 0, 1,
    4, 0, 1, 0,
};
#endif

// From the sketch allocation_that_is_only_written.
OPAQUE int16_t aggregates_75083877_peek(int16_t *p) {
  return p[1];
}
NOINLINE int16_t aggregates_75083877(int16_t x, int32_t i) {
  int16_t *p = (int16_t *)calloc(4, sizeof(int16_t));
  p[1] = 3;
  p[i] = x;
  int16_t r = 0;
  free(p);
  return r;
}
static const uint64_t aggregates_75083877_inputs[] = {
    0, 0, -2, 2,
    0, 0, 6, 0,
    0, 0, 1, 1,
    0, 0, -5, 1,
    0, 0, 3, 0,
    0, 0, -32768, 2,
    0, 0, 0, 0,
    0, 0, -1, 2,
    0, 0, 8, 2,
    0, 0, 32766, 2,
    0, 0, -8, 2,
    0, 0, 6, 2,
};

#if defined ALL
// From the sketch allocation_that_is_only_written.
OPAQUE uint32_t aggregates_88914143_peek(uint32_t *p) {
  return p[1];
}
NOINLINE uint32_t aggregates_88914143(uint32_t x, int32_t i) {
  uint32_t *p = (uint32_t *)malloc((4) * sizeof(uint32_t));
  p[1] = 3;
  p[i] = x;
  uint32_t r = p[1];
  free(p);
  return r;
}
static const uint64_t aggregates_88914143_inputs[] = {
    6, 0, 6, 1,
    3, 0, 0xfffffff4, 0,
    0x80000000, 0, 0x80000000, 1,
    0xfffffffd, 0, 0xfffffffd, 1,
    0x7fffffff, 0, 0x7fffffff, 1,
    0, 0, 0, 1,
    3, 0, 1, 2,
    0xfffffff4, 0, 0xfffffff4, 1,
    3, 0, 0x754da761, 2,
    3, 0, 0xffffffff, 2,
    3, 0, 0, 0,
    3, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch bit_field_inside_a_byte_overwritten.
struct aggregates_12959449_S {
  uint8_t a : 2;
  uint8_t b : 3;
  uint8_t c : 3;
  uint32_t m[9];
};
static struct aggregates_12959449_S aggregates_12959449_g;
static struct aggregates_12959449_S aggregates_12959449_h = {1, 1, 1, {0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u}};
OPAQUE uint32_t aggregates_12959449_all(struct aggregates_12959449_S *p) {
  return p[0].a + 4 * p[0].b + 32 * p[0].c + 256 * p[0].m[0];
}
NOINLINE uint32_t aggregates_12959449_entry(uint8_t x) {
  aggregates_12959449_g.a = 3;
  aggregates_12959449_g.c = 7;
  aggregates_12959449_g.m[0] = 9;
  __asm__ volatile("" : : "r"(&aggregates_12959449_g) : "memory");
  __asm__ volatile("" : : "r"(&aggregates_12959449_h) : "memory");
  aggregates_12959449_g = aggregates_12959449_h;
  aggregates_12959449_g.b = x;
  aggregates_12959449_g.a = 1;
  return aggregates_12959449_all(&aggregates_12959449_g);
}
NOINLINE uint32_t aggregates_12959449(uint8_t x) {
  uint32_t outcome = aggregates_12959449_entry(x);
  aggregates_12959449_g = (struct aggregates_12959449_S){0};
  aggregates_12959449_h = (struct aggregates_12959449_S){1, 1, 1, {0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u}};
  return outcome;
}
static const uint64_t aggregates_12959449_inputs[] = {
    33, 0, 32,
    61, 0, 127,
    37, 0, 1,
    49, 0, 252,
    45, 0, 3,
    53, 0, 237,
    33, 0, 0,
    61, 0, 255,
    41, 0, 10,
    33, 0, 8,
    37, 0, 9,
    61, 0, 7,
};
#endif

#if defined ALL
// From the sketch bit_field_inside_a_byte_overwritten.
struct aggregates_9287304_S {
  uint8_t a : 2;
  uint8_t b : 3;
  uint8_t c : 3;
  uint32_t m[9];
};
static struct aggregates_9287304_S aggregates_9287304_g;
static struct aggregates_9287304_S aggregates_9287304_h = {1, 1, 1, {0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u}};
OPAQUE uint32_t aggregates_9287304_all(struct aggregates_9287304_S *p) {
  return p[0].a + 4 * p[0].b + 32 * p[0].c + 256 * p[0].m[0];
}
NOINLINE uint32_t aggregates_9287304_entry(uint8_t x) {
  aggregates_9287304_g.a = 3;
  aggregates_9287304_g.c = -7;
  aggregates_9287304_g.m[0] = 9;
  __asm__ volatile("" : : "r"(&aggregates_9287304_g) : "memory");
  __asm__ volatile("" : : "r"(&aggregates_9287304_h) : "memory");
  memset(&aggregates_9287304_g, 0, sizeof(struct aggregates_9287304_S));
  aggregates_9287304_g.b = x;
  return aggregates_9287304_all(&aggregates_9287304_g);
}
NOINLINE uint32_t aggregates_9287304(uint8_t x) {
  uint32_t outcome = aggregates_9287304_entry(x);
  aggregates_9287304_g = (struct aggregates_9287304_S){0};
  aggregates_9287304_h = (struct aggregates_9287304_S){1, 1, 1, {0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u, 0u}};
  return outcome;
}
static const uint64_t aggregates_9287304_inputs[] = {
    28, 0, 127,
    0, 0, 128,
    8, 0, 10,
    20, 0, 253,
    12, 0, 3,
    4, 0, 1,
    16, 0, 148,
    28, 0, 255,
    0, 0, 0,
    0, 0, 24,
    20, 0, 5,
    28, 0, 223,
};
#endif

#if defined ALL
// From the sketch bit_field_read_after_a_fill.
struct aggregates_75014907_S {
  int32_t a : 3;
  uint32_t b : 16;
  int32_t c : 5;
};
static struct aggregates_75014907_S aggregates_75014907_h;
static struct aggregates_75014907_S aggregates_75014907_g = {1, 77u, -3};
NOINLINE int32_t aggregates_75014907_entry(int32_t x, int32_t i) {
  struct aggregates_75014907_S s[2] = {{x, -1, 5}, {3, 4, x}};
  aggregates_75014907_h = aggregates_75014907_g;
  aggregates_75014907_h.b = x;
  return aggregates_75014907_h.a + s[i].b;
}
NOINLINE int32_t aggregates_75014907(int32_t x, int32_t i) {
  int32_t outcome = aggregates_75014907_entry(x, i);
  aggregates_75014907_h = (struct aggregates_75014907_S){0};
  return outcome;
}
static const uint64_t aggregates_75014907_inputs[] = {
    5, 0, 0xffffffffdca2f1cf, 1,
    65536, 0, 0x634ce22a, 0,
    5, 0, 1, 1,
    65536, 0, 0xffffffff9fd91f96, 0,
    5, 0, 9, 1,
    5, 0, 0x7fffffff, 1,
    5, 0, -1, 1,
    65536, 0, 0xffffffff80000000, 0,
    5, 0, 0, 1,
    5, 0, 0x76320708, 1,
    65536, 0, 1, 0,
    65536, 0, 0xffffffff80000001, 0,
};
#endif

#if defined ALL
// From the sketch bit_fields_that_share_a_unit.
struct aggregates_56698606_S {
  uint32_t a : 8;
  int32_t b : 4;
  uint32_t c : 7;
  uint8_t d;
};
static struct aggregates_56698606_S aggregates_56698606_s[2];
OPAQUE int32_t aggregates_56698606_both(struct aggregates_56698606_S *p, struct aggregates_56698606_S *q, int32_t i, int32_t x) {
  p[i].a = x;
  q[i].a = 2;
  p[i].b = ~x;
  q[0].c = x >> 3;
  return p[i].a * 0x1000 + p[i].b;
}
NOINLINE int32_t aggregates_56698606_entry(int32_t i, int32_t k, int32_t x) {
  int32_t r = aggregates_56698606_both(aggregates_56698606_s, aggregates_56698606_s + 0, i, x);
  int32_t t = r + 3 * aggregates_56698606_s[0].c + aggregates_56698606_s[0].b;
  return t;
}
NOINLINE int32_t aggregates_56698606(int32_t i, int32_t k, int32_t x) {
  int32_t outcome = aggregates_56698606_entry(i, k, x);
  aggregates_56698606_s[0] = (struct aggregates_56698606_S){0};
  aggregates_56698606_s[1] = (struct aggregates_56698606_S){0};
  return outcome;
}
static const uint64_t aggregates_56698606_inputs[] = {
    8209, 0, 0, 1, 8,
    8190, 0, 1, 0, 1,
    8337, 0, 0, 0, 0xffffffff8000217d,
    8193, 0, 1, 1, 0xffffffff80002014,
    8190, 0, 0, 1, 0,
    8573, 0, 0, 0, 0x7fffffff,
    8573, 0, 0, 1, -1,
    8180, 0, 0, 0, 0x7fffe005,
    8191, 0, 1, 1, 0xffffffff80000000,
    8575, 0, 0, 0, -2,
    8186, 0, 0, 0, 2,
    8213, 0, 0, 0, 0xffffffff80002019,
};
#endif

#if defined ALL
// From the sketch bitwise_updates_merged.
NOINLINE int32_t aggregates_38056843(uint16_t x) {
  a16_u16[0] = b16_u16[0] | 53;
  a16_u16[1] = ~(b16_u16[1] | 92);
  return 0;
}
static const uint64_t aggregates_38056843_inputs[] = {
    0x974df46e22b2ec31, 23, 1526,
    0xd187c149fa4f7ccd, 106, 65534,
    0x597e0872215e1da3, 61, 65535,
    0xf4b677764511a610, 13, 1,
    0xd5021ceca5aaf507, 108, 43318,
    0x186289908e788beb, 140, 0,
    0x423b8e7e6844129a, 150, 65533,
    0x7097d1e546fd2d2b, 141, 65535,
    0xb6a7ef04353b2d51, 99, 8464,
    0xe8ee8a626209dfa4, 206, 0,
    0xf13c8d5ab63f34b, 51, 29603,
    0x92ba42ad16db0002, 125, 3,
};
static const uint64_t aggregates_38056843_palette[] = {52, -1, 0, -43317, 52, 53, 0x1fffffffffffff, 32767};
static const struct Array aggregates_38056843_arrays[] = {{a16_u16, 16, U16, 'a'}, {b16_u16, 16, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bitwise_updates_merged.
NOINLINE int32_t aggregates_46468799(uint8_t x) {
  a16_u8[0] = ~(~a16_u8[0] ^ 53);
  a16_u8[1] = ~(a16_u8[1] ^ 92);
  return 0;
}
static const uint64_t aggregates_46468799_inputs[] = {
    0x5f53f15946e233a7, 67, 255,
    0xa9c4123ef1927e83, 66, 180,
    0x64fd4c9ec96a24b3, 30, 9,
    0xd65154e881210b09, 113, 164,
    0x24399e51e8e56b70, 102, 1,
    0x13e4fe5295dbf3dc, 129, 3,
    0x6a2af857a3bdb40d, 63, 54,
    0x6f22f9e65a666644, 38, 255,
    0x36d233947b7b6ca3, 6, 1,
    0xec226ccef7a5eec9, 194, 66,
    0xc5894a891d49f58a, 115, 165,
    0x53d58214faa189d3, 235, 1,
};
static const uint64_t aggregates_46468799_palette[] = {0, 1, 1, 5, -1, 5, -1, -2};
static const struct Array aggregates_46468799_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bitwise_updates_merged.
NOINLINE int32_t aggregates_50978353(uint16_t x) {
  a16_u16[0] = ~(b16_u16[0] ^ 53);
  a16_u16[1] = ~(c16_u16[1] ^ ~b16_u16[1]);
  return 0;
}
static const uint64_t aggregates_50978353_inputs[] = {
    0xef1b30c9ed5ccc7f, 202, 65535,
    0x5b376e16bc4daf47, 47, 4,
    0xd5b3a5c0dc9d9afa, 189, 65534,
    0xcf13c28895b2ec60, 199, 65535,
    0x8974459a34d450c2, 60, 52,
    0x8d87394c47a7bb44, 231, 20326,
    0xae0902b97246ef69, 146, 32768,
    0xf90ea1ac74e2ad51, 81, 3,
    0x79f7952e7fc80537, 218, 1,
    0x812c8db99c6321e7, 191, 2,
    0x5fb43b0225c11062, 104, 2,
    0x45aa50ec706ca7fe, 177, 4967,
};
static const uint64_t aggregates_50978353_palette[] = {1, 40141, 0, 1, 52, 2, 53, 53};
static const struct Array aggregates_50978353_arrays[] = {{a16_u16, 16, U16, 'a'}, {b16_u16, 16, U16, 'b'}, {c16_u16, 16, U16, 'c'}, {0}};
#endif

#if defined ALL
// From the sketch bitwise_updates_merged.
NOINLINE int32_t aggregates_51756164(uint16_t x) {
  int32_t t = b16_u16[0] & 53;
  int32_t t2 = ~t;
  a16_u16[0] = t2;
  int32_t t3 = b16_u16[1] & 92;
  int32_t t4 = ~t3;
  a16_u16[1] = t4;
  return 0;
}
static const uint64_t aggregates_51756164_inputs[] = {
    0x8d5e010f52aee5ad, 100, 62892,
    0x361be2b165e3e377, 131, 7,
    0x9507c6e142e95ab2, 153, 4875,
    0x2c6acc0f76a543ea, 233, 54,
    0xbe70b9089445e40, 162, 92,
    0xeae355befe91d21a, 14, 65535,
    0x7433ff7092460dd9, 208, 52,
    0x1ac458f203accf37, 5, 1,
    0xbdd1cd1fc8309d9b, 73, 53,
    0xde01fdff321bf7a9, 190, 0,
    0x3af138c148ad80c7, 78, 2,
    0x54e6b74139fbfaa1, 47, 0,
};
static const uint64_t aggregates_51756164_palette[] = {0, 65534, -1, 91, -1, -2, -1, 0};
static const struct Array aggregates_51756164_arrays[] = {{a16_u16, 16, U16, 'a'}, {b16_u16, 16, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bitwise_updates_merged.
NOINLINE int32_t aggregates_68814654(uint8_t x) {
  int32_t t = b16_u8[0] | 53;
  a16_u8[0] = t;
  c16_u8[1] = x;
  a16_u8[1] = b16_u8[1] | 92;
  return 0;
}
static const uint64_t aggregates_68814654_inputs[] = {
    0xada1f82af3b55438, 217, 128,
    0x5f864b59412e919c, 97, 165,
    0xd18a0c77636c81ba, 207, 2,
    0xdd2dc7fe1c6a73d7, 122, 7,
    0x2f65dfbf492d44d4, 140, 204,
    0xe88a26e0548c2c88, 161, 0,
    0x971848a9479dcdfc, 223, 1,
    0x42ac4aa4b355203e, 206, 2,
    0x4ffb7443fbe91caf, 220, 101,
    0xe847f229af89b488, 55, 127,
    0x2eca1efe358f783b, 4, 254,
    0xc3d4514a9498be1a, 41, 254,
};
static const uint64_t aggregates_68814654_palette[] = {127, 254, 127, 0, 189, 254, 1, 1};
static const struct Array aggregates_68814654_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {c16_u8, 16, U8, 'c'}, {0}};
#endif

#if defined ALL
// From the sketch byte_of_a_word_at_a_variable_index.
union aggregates_25754540_UnionU {
  uint64_t whole;
  uint32_t part[2];
};
static union aggregates_25754540_UnionU aggregates_25754540_g;
NOINLINE int32_t aggregates_25754540_entry(uint64_t x, int32_t i) {
  union aggregates_25754540_UnionU u;
  aggregates_25754540_g.whole = x;
  return aggregates_25754540_g.part[1];
}
NOINLINE int32_t aggregates_25754540(uint64_t x, int32_t i) {
  int32_t outcome = aggregates_25754540_entry(x, i);
  aggregates_25754540_g = (union aggregates_25754540_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_25754540_inputs[] = {
    ENDIAN(0x7fffffff, -1), 0, 0x7fffffffffffffff, 0,
    0, 0, 0, 1,
    ENDIAN(-1, -2), 0, -2, 1,
    ENDIAN(0xffffffff80000000, 0), 0, 0x8000000000000000, 0,
    ENDIAN(1, 0), 0, 0x100000000, 0,
    ENDIAN(0x55f23399, 0x2d089b71), 0, 0x55f233992d089b71, 0,
    ENDIAN(0, 1), 0, 1, 1,
    ENDIAN(0xffffffffe94bab92, 0xffffffffb51ee146), 0, 0xe94bab92b51ee146, 1,
    -1, 0, -1, 0,
    ENDIAN(0x4e4a0f38, 0x68593ac5), 0, 0x4e4a0f3868593ac5, 0,
    0, 0, 0, 0,
    ENDIAN(0, -1), 0, 0xffffffff, 0,
};
#endif

#if defined ALL
// From the sketch byte_of_a_word_at_a_variable_index.
union aggregates_430714_UnionU {
  uint64_t whole;
  uint32_t part[2];
};
static union aggregates_430714_UnionU aggregates_430714_g;
NOINLINE int32_t aggregates_430714_entry(uint64_t x, int32_t i) {
  union aggregates_430714_UnionU u;
  aggregates_430714_g.whole = x;
  return aggregates_430714_g.part[i];
}
NOINLINE int32_t aggregates_430714(uint64_t x, int32_t i) {
  int32_t outcome = aggregates_430714_entry(x, i);
  aggregates_430714_g = (union aggregates_430714_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_430714_inputs[] = {
    0, 0, 0, 0,
    ENDIAN(-1, 0), 0, 0xffffffff00000000, 1,
    ENDIAN(-2, 0), 0, 0xfffffffe, 0,
    ENDIAN(9, 0), 0, 9, 0,
    ENDIAN(1, 0), 0, 1, 0,
    ENDIAN(0xffffffff80000000, 0), 0, 0x8000000000000000, 1,
    ENDIAN(0xffffffffabe91ed5, 0xb426eed), 0, 0xabe91ed50b426eed, 1,
    ENDIAN(0x4438884c, 0xffffffffc994685e), 0, 0x4438884cc994685e, 1,
    ENDIAN(-1, 0x7fffffff), 0, 0x7fffffffffffffff, 0,
    -1, 0, -1, 1,
    ENDIAN(0, 0xffffffff80000000), 0, 0x8000000000000000, 0,
    ENDIAN(-1, -3), 0, -3, 1,
};
#endif

// From the sketch byte_of_a_word_at_a_variable_index.
union aggregates_5561808_UnionU {
  uint32_t whole;
  uint8_t part[4];
};
NOINLINE int32_t aggregates_5561808(uint32_t x, int32_t i) {
  union aggregates_5561808_UnionU u;
  u.whole = 99;
  return u.part[i];
}
static const uint64_t aggregates_5561808_inputs[] = {
    0, 0, 98, 1,
    ENDIAN(99, 0), 0, 0xffffffff, 0,
    0, 0, 0x80000000, 1,
    0, 0, 6, 1,
    0, 0, 0xffffffff, 1,
    ENDIAN(99, 0), 0, 0x7fffffff, 0,
    0, 0, 0xffffff9d, 1,
    0, 0, 1, 1,
    0, 0, 0, 1,
    ENDIAN(99, 0), 0, 100, 0,
    0, 0, 99, 1,
    ENDIAN(99, 0), 0, 97, 0,
};

#if defined ALL
// From the sketch byte_of_a_word_at_a_variable_index.
union aggregates_76597376_UnionU {
  uint32_t whole;
  uint8_t part[4];
};
static union aggregates_76597376_UnionU aggregates_76597376_g;
NOINLINE int32_t aggregates_76597376_entry(uint32_t x, int32_t i) {
  union aggregates_76597376_UnionU u;
  aggregates_76597376_g.whole = x;
  return aggregates_76597376_g.part[i];
}
NOINLINE int32_t aggregates_76597376(uint32_t x, int32_t i) {
  int32_t outcome = aggregates_76597376_entry(x, i);
  aggregates_76597376_g = (union aggregates_76597376_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_76597376_inputs[] = {
    255, 0, 0xffffffff, 0,
    ENDIAN(2, 185), 0, 0x3bb902ed, 1,
    0, 0, 1, 1,
    ENDIAN(164, 0), 0, 164, 0,
    ENDIAN(253, 255), 0, 0xfffffffd, 0,
    0, 0, 0, 1,
    ENDIAN(92, 255), 0, 0xffffff5c, 0,
    ENDIAN(255, 127), 0, 0x7fffffff, 0,
    ENDIAN(1, 0), 0, 1, 0,
    ENDIAN(7, 0), 0, 7, 0,
    ENDIAN(165, 0), 0, 165, 0,
    ENDIAN(163, 0), 0, 163, 0,
};
#endif

#if defined ALL
// From the sketch bytes_alias_everything.
struct aggregates_6392008_S {
  int32_t a;
  int32_t b[3];
};
static struct aggregates_6392008_S aggregates_6392008_s;
OPAQUE int32_t aggregates_6392008_both(struct aggregates_6392008_S *p, int32_t *t_, uint8_t *c) {
  aggregates_6392008_s.b[1] = 257;
  c[1]++;
  return aggregates_6392008_s.b[1];
}
NOINLINE int32_t aggregates_6392008_entry(int32_t k) {
  int32_t r = aggregates_6392008_both(&aggregates_6392008_s, aggregates_6392008_s.b + 1, (uint8_t *)&aggregates_6392008_s + (k + 1) * 4);
  return r;
}
NOINLINE int32_t aggregates_6392008(int32_t k) {
  int32_t outcome = aggregates_6392008_entry(k);
  aggregates_6392008_s = (struct aggregates_6392008_S){0};
  return outcome;
}
static const uint64_t aggregates_6392008_inputs[] = {
    257, 0, 2,
    ENDIAN(513, 65793), 0, 1,
    257, 0, 0,
};
#endif

#if defined ALL
// From the sketch bytes_alias_everything.
struct aggregates_8094838_S {
  uint64_t a;
  uint64_t b[3];
};
static struct aggregates_8094838_S aggregates_8094838_s;
OPAQUE uint64_t aggregates_8094838_both(struct aggregates_8094838_S *p, uint64_t *t_, uint8_t *c) {
  p[0].b[1] = 257;
  c[0] = 7;
  return p[0].b[1];
}
NOINLINE uint64_t aggregates_8094838_entry(int32_t k) {
  uint64_t r = aggregates_8094838_both(&aggregates_8094838_s, aggregates_8094838_s.b + 1, (uint8_t *)&aggregates_8094838_s + (k + 1) * 8);
  return r;
}
NOINLINE uint64_t aggregates_8094838(int32_t k) {
  uint64_t outcome = aggregates_8094838_entry(k);
  aggregates_8094838_s = (struct aggregates_8094838_S){0};
  return outcome;
}
static const uint64_t aggregates_8094838_inputs[] = {
    257, 0, 2,
    ENDIAN(263, 0x700000000000101), 0, 1,
    257, 0, 0,
};
#endif

#if defined ALL
// From the sketch bytes_loaded_from_two_arrays.
struct aggregates_2376680_S {
  uint8_t lo;
  uint8_t hi;
};
static struct aggregates_2376680_S aggregates_2376680_s[4] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static struct aggregates_2376680_S aggregates_2376680_t[4] = {{9, 10}, {11, 12}};
NOINLINE uint16_t aggregates_2376680_entry(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  __asm__ volatile("" : : "r"(aggregates_2376680_s) : "memory");
  __asm__ volatile("" : : "r"(aggregates_2376680_t) : "memory");
  return a16_u8[0] ^ (b16_u8[1] << 8);
}
NOINLINE uint16_t aggregates_2376680(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint16_t outcome = aggregates_2376680_entry(p, q, i, j);
  aggregates_2376680_s[0] = (struct aggregates_2376680_S){1, 2};
  aggregates_2376680_s[1] = (struct aggregates_2376680_S){3, 4};
  aggregates_2376680_s[2] = (struct aggregates_2376680_S){5, 6};
  aggregates_2376680_s[3] = (struct aggregates_2376680_S){7, 8};
  aggregates_2376680_t[0] = (struct aggregates_2376680_S){9, 10};
  aggregates_2376680_t[1] = (struct aggregates_2376680_S){11, 12};
  aggregates_2376680_t[2] = (struct aggregates_2376680_S){0};
  aggregates_2376680_t[3] = (struct aggregates_2376680_S){0};
  return outcome;
}
static const uint64_t aggregates_2376680_inputs[] = {
    0xe6460220e4c4ce67, 120, 0, 3, 1, 2,
    0, 176, 1, 3, 1, 1,
    0x2ea98e9783097e2b, 134, 1, 3, 3, 1,
    0xd45c5a895d7ac1d6, 151, 2, 1, 1, 1,
    0xd27d3e75eb6bccc0, 105, 0, 0, 2, 3,
    0xabf32253d1690ca, 149, 0, 1, 3, 1,
    0xa70b9ea17c76c982, 238, 0, 0, 2, 0,
    0x317aacd1a29766a1, 173, 1, 0, 1, 1,
    0xccf38debf62c6407, 21, 1, 0, 3, 0,
    0x37c0f8a142c6dcc3, 187, 0, 0, 2, 3,
    0x3c21f50e681ef2fa, 221, 3, 1, 3, 1,
    0x812a5926398f747f, 57, 0, 2, 1, 3,
};
static const uint64_t aggregates_2376680_palette[] = {2049, 254, 0, 0, 0xb6a30e5c, 2048, -3, 254};
static const struct Array aggregates_2376680_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_loaded_from_two_arrays.
struct aggregates_63787915_S {
  uint8_t lo;
  uint8_t hi;
};
static struct aggregates_63787915_S aggregates_63787915_s[4] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static struct aggregates_63787915_S aggregates_63787915_t[4] = {{9, 10}, {11, 12}};
NOINLINE uint16_t aggregates_63787915_entry(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  __asm__ volatile("" : : "r"(aggregates_63787915_s) : "memory");
  __asm__ volatile("" : : "r"(aggregates_63787915_t) : "memory");
  return a16_u8[0] ^ (a16_u8[2] << 8);
}
NOINLINE uint16_t aggregates_63787915(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint16_t outcome = aggregates_63787915_entry(p, q, i, j);
  aggregates_63787915_s[0] = (struct aggregates_63787915_S){1, 2};
  aggregates_63787915_s[1] = (struct aggregates_63787915_S){3, 4};
  aggregates_63787915_s[2] = (struct aggregates_63787915_S){5, 6};
  aggregates_63787915_s[3] = (struct aggregates_63787915_S){7, 8};
  aggregates_63787915_t[0] = (struct aggregates_63787915_S){9, 10};
  aggregates_63787915_t[1] = (struct aggregates_63787915_S){11, 12};
  aggregates_63787915_t[2] = (struct aggregates_63787915_S){0};
  aggregates_63787915_t[3] = (struct aggregates_63787915_S){0};
  return outcome;
}
static const uint64_t aggregates_63787915_inputs[] = {
    0x49b3e76a13c36cac, 186, 0, 0, 1, 0,
    0xf212cfd94a3ebe02, 5, 2, 1, 3, 0,
    0x26f60e2048ea25e9, 97, 2, 3, 2, 1,
    0xff1ff1335305d04c, 81, 1, 0, 1, 1,
    0xb6d84a34558f7d8b, 110, 1, 1, 1, 0,
    0x4f5494122277a8d4, 17, 3, 0, 1, 1,
    0xb80543b23459a10, 24, 0, 2, 3, 3,
    0x24650af1ed0508d2, 57, 0, 1, 3, 1,
    0x26f60e2048ea25e9, 97, 1, 3, 3, 3,
    0xa0ab87c0d1445aab, 51, 2, 3, 0, 2,
    0x81ae6d9f4941c068, 121, 3, 3, 2, 0,
    0x24650af1ed0508d2, 57, 2, 1, 0, 0,
};
static const uint64_t aggregates_63787915_palette[] = {241, 0x7ffffffe, 0x1fffff, -8, 2, 1, -3, 0x7ffffffe};
static const struct Array aggregates_63787915_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_loaded_from_two_arrays.
struct aggregates_76536338_S {
  uint8_t lo;
  uint8_t hi;
};
static struct aggregates_76536338_S aggregates_76536338_s[4] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static struct aggregates_76536338_S aggregates_76536338_t[4] = {{9, 10}, {11, 12}};
NOINLINE uint16_t aggregates_76536338_entry(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  __asm__ volatile("" : : "r"(aggregates_76536338_s) : "memory");
  __asm__ volatile("" : : "r"(aggregates_76536338_t) : "memory");
  return aggregates_76536338_s[i].lo | (aggregates_76536338_s[i].hi << 8);
}
NOINLINE uint16_t aggregates_76536338(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint16_t outcome = aggregates_76536338_entry(p, q, i, j);
  aggregates_76536338_s[0] = (struct aggregates_76536338_S){1, 2};
  aggregates_76536338_s[1] = (struct aggregates_76536338_S){3, 4};
  aggregates_76536338_s[2] = (struct aggregates_76536338_S){5, 6};
  aggregates_76536338_s[3] = (struct aggregates_76536338_S){7, 8};
  aggregates_76536338_t[0] = (struct aggregates_76536338_S){9, 10};
  aggregates_76536338_t[1] = (struct aggregates_76536338_S){11, 12};
  aggregates_76536338_t[2] = (struct aggregates_76536338_S){0};
  aggregates_76536338_t[3] = (struct aggregates_76536338_S){0};
  return outcome;
}
static const uint64_t aggregates_76536338_inputs[] = {
    0x31f0bf805a66582a, 29, 3, 2, 3, 3,
    0x96f15650394f444e, 11, 2, 2, 0, 1,
    0x299957f8049eb241, 221, 1, 3, 1, 1,
    0xa13f3ae3f10e53c2, 151, 3, 1, 2, 0,
    0x49783bf3564637d3, 153, 3, 2, 3, 2,
    0x19db8ce3336a49aa, 95, 2, 2, 3, 1,
    0x8ba6831b3d88bd24, 206, 1, 2, 0, 3,
    0x38c0b3fc6c9800da, 183, 0, 3, 0, 0,
    0x19db8ce3336a49aa, 95, 0, 2, 3, 3,
    0x8608a78060d4d43f, 26, 0, 0, 2, 0,
    0x7fb06d0e973519c9, 77, 0, 2, 1, 3,
    0x21b5674122ee511, 191, 2, 0, 0, 0,
};
static const uint64_t aggregates_76536338_palette[] = {1, 4, -1, 8, 1, 71, 4, 133};
static const struct Array aggregates_76536338_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_loaded_from_two_arrays.
struct aggregates_94020392_S {
  uint8_t lo;
  uint8_t hi;
};
static struct aggregates_94020392_S aggregates_94020392_s[4] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static struct aggregates_94020392_S aggregates_94020392_t[4] = {{9, 10}, {11, 12}};
NOINLINE uint16_t aggregates_94020392_entry(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  __asm__ volatile("" : : "r"(aggregates_94020392_s) : "memory");
  __asm__ volatile("" : : "r"(aggregates_94020392_t) : "memory");
  return aggregates_94020392_s[i].lo | (aggregates_94020392_t[i].hi << 8);
}
NOINLINE uint16_t aggregates_94020392(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint16_t outcome = aggregates_94020392_entry(p, q, i, j);
  aggregates_94020392_s[0] = (struct aggregates_94020392_S){1, 2};
  aggregates_94020392_s[1] = (struct aggregates_94020392_S){3, 4};
  aggregates_94020392_s[2] = (struct aggregates_94020392_S){5, 6};
  aggregates_94020392_s[3] = (struct aggregates_94020392_S){7, 8};
  aggregates_94020392_t[0] = (struct aggregates_94020392_S){9, 10};
  aggregates_94020392_t[1] = (struct aggregates_94020392_S){11, 12};
  aggregates_94020392_t[2] = (struct aggregates_94020392_S){0};
  aggregates_94020392_t[3] = (struct aggregates_94020392_S){0};
  return outcome;
}
static const uint64_t aggregates_94020392_inputs[] = {
    0x31f0bf805a65602a, 29, 3, 2, 3, 3,
    0x96f1565039503c4e, 11, 2, 2, 0, 1,
    0x299957f8049faa41, 221, 1, 3, 1, 1,
    0xa13f3ae3f10d99c2, 151, 3, 1, 2, 0,
    0x49783bf356453fd3, 153, 3, 2, 3, 2,
    0x19db8ce3336951aa, 95, 2, 2, 3, 1,
    0x8ba6831b3d89b524, 206, 1, 2, 0, 3,
    0x38c0b3fc6c98f8da, 183, 0, 3, 0, 0,
    0x19db8ce3336951aa, 95, 0, 2, 3, 3,
    0x8608a78060d41a3f, 26, 0, 0, 2, 0,
    0x7fb06d0e973611c9, 77, 0, 2, 1, 3,
    0x21b5674122fdd11, 191, 2, 0, 0, 0,
};
static const uint64_t aggregates_94020392_palette[] = {1, 4, -1, 8, 1, 71, 4, 133};
static const struct Array aggregates_94020392_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_loaded_from_two_arrays.
struct aggregates_9778803_S {
  uint8_t lo;
  uint8_t hi;
};
static struct aggregates_9778803_S aggregates_9778803_s[4] = {{1, 2}, {3, 4}, {5, 6}, {7, 8}};
static struct aggregates_9778803_S aggregates_9778803_t[4] = {{9, 10}, {11, 12}};
NOINLINE uint16_t aggregates_9778803_entry(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  __asm__ volatile("" : : "r"(aggregates_9778803_s) : "memory");
  __asm__ volatile("" : : "r"(aggregates_9778803_t) : "memory");
  return aggregates_9778803_s[i].lo | (aggregates_9778803_s[j].hi << 8);
}
NOINLINE uint16_t aggregates_9778803(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint16_t outcome = aggregates_9778803_entry(p, q, i, j);
  aggregates_9778803_s[0] = (struct aggregates_9778803_S){1, 2};
  aggregates_9778803_s[1] = (struct aggregates_9778803_S){3, 4};
  aggregates_9778803_s[2] = (struct aggregates_9778803_S){5, 6};
  aggregates_9778803_s[3] = (struct aggregates_9778803_S){7, 8};
  aggregates_9778803_t[0] = (struct aggregates_9778803_S){9, 10};
  aggregates_9778803_t[1] = (struct aggregates_9778803_S){11, 12};
  aggregates_9778803_t[2] = (struct aggregates_9778803_S){0};
  aggregates_9778803_t[3] = (struct aggregates_9778803_S){0};
  return outcome;
}
static const uint64_t aggregates_9778803_inputs[] = {
    0x31f0bf805a66582a, 29, 3, 2, 3, 3,
    0x96f15650394f824e, 11, 2, 2, 0, 1,
    0xa13f3ae3f10dd7c2, 151, 3, 1, 2, 0,
    0x299957f8049eb241, 221, 1, 3, 1, 1,
    0x49783bf35645f9d3, 153, 3, 2, 3, 2,
    0x19db8ce33369cdaa, 95, 2, 2, 3, 1,
    0x8ba6831b3d897724, 206, 1, 2, 0, 3,
    0x38c0b3fc6c9800da, 183, 0, 3, 0, 0,
    0x19db8ce3336a49aa, 95, 0, 2, 3, 3,
    0x8608a78060d4583f, 26, 0, 0, 2, 0,
    0x7fb06d0e973595c9, 77, 0, 2, 1, 3,
    0x21b5674122ee511, 191, 2, 0, 0, 0,
};
static const uint64_t aggregates_9778803_palette[] = {1, 4, -1, 8, 1, 71, 4, 133};
static const struct Array aggregates_9778803_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_of_a_constant_record.
struct aggregates_47031302_S {
  uint8_t a[2];
  uint16_t b;
  uint32_t c;
  uint16_t m[2][3];
  int8_t d[4];
};
static const struct aggregates_47031302_S aggregates_47031302_s[2] = {{{1, 2}, 0x8384, 5u, {6, 7, 8, 9, 0, 0}, {-1, 0, 0, 0}}, {{10, 0}, 11, 0u, {0, 0, 0, 0, 0, 0}, {0, 0, 0, 0}}};
NOINLINE uint32_t aggregates_47031302(uint32_t x) {
  int32_t at = 7;
  return x ^ LOAD(uint32_t, (uint8_t *)aggregates_47031302_s + at);
}
static const uint64_t aggregates_47031302_inputs[] = {
    ENDIAN(0x7000604, 0x5000604), 0, 4,
    ENDIAN(0xf8fff9ff, 0xfafff9ff), 0, 0xffffffff,
    ENDIAN(0x7000601, 0x5000601), 0, 1,
    ENDIAN(0xf8fff9fe, 0xfafff9fe), 0, 0xfffffffe,
    ENDIAN(0x7000637, 0x5000637), 0, 55,
    ENDIAN(0xf8fff9fb, 0xfafff9fb), 0, 0xfffffffb,
    ENDIAN(0x78fff9ff, 0x7afff9ff), 0, 0x7fffffff,
    ENDIAN(0x87000600, 0x85000600), 0, 0x80000000,
    ENDIAN(0x7000600, 0x5000600), 0, 0,
    ENDIAN(0x7000630, 0x5000630), 0, 48,
    ENDIAN(0x7000606, 0x5000606), 0, 6,
    ENDIAN(0x7000605, 0x5000605), 0, 5,
};
#endif

#if defined ALL
// From the sketch bytes_of_a_constant_table.
static const int16_t aggregates_53211760_table[20] = {129, 2, -3, 0, 0x7ffa, 6, 119, 8, 9};
NOINLINE int16_t aggregates_53211760(int16_t x) {
  int32_t at = 18;
  return x ^ LOAD(int16_t, (uint8_t *)aggregates_53211760_table + at);
}
static const uint64_t aggregates_53211760_inputs[] = {
    -3, 0, -3,
    0, 0, 0,
    256, 0, 256,
    19, 0, 19,
    -1, 0, -1,
    -32768, 0, -32768,
    1, 0, 1,
    32767, 0, 32767,
    -18678, 0, -18678,
    341, 0, 341,
    255, 0, 255,
    -32767, 0, -32767,
};
#endif

// From the sketch bytes_of_a_constant_table.
static const int16_t aggregates_5337196_table[24] = {129, 2, -3, 0, 0x7ffa, 6, 119, 8, 9};
NOINLINE int16_t aggregates_5337196(int16_t x) {
  int32_t at = 15;
  return x ^ LOAD(int16_t, (uint8_t *)aggregates_5337196_table + at);
}
static const uint64_t aggregates_5337196_inputs[] = {
    ENDIAN(-30463, -30719), 0, -32767,
    ENDIAN(30463, 30719), 0, 32767,
    ENDIAN(-30464, -30720), 0, -32768,
    ENDIAN(2304, 2048), 0, 0,
    ENDIAN(2312, 2056), 0, 8,
    ENDIAN(2305, 2049), 0, 1,
    ENDIAN(-2314, -2058), 0, -10,
    ENDIAN(2311, 2055), 0, 7,
    ENDIAN(-2305, -2049), 0, -1,
    ENDIAN(2314, 2058), 0, 10,
    ENDIAN(7514, 7258), 0, 5210,
    ENDIAN(2306, 2050), 0, 2,
};

#if defined ALL
// From the sketch bytes_of_a_constant_table.
static const uint64_t aggregates_9917880_table[24] = {129ull, 2ull, 0xfffffffffffffffdull, 0ull, 0xfffffffffffffffaull, 6ull, 119ull, 8ull, 9ull};
NOINLINE uint64_t aggregates_9917880(uint64_t x) {
  int32_t at = 3;
  return x ^ LOAD(uint64_t, (uint8_t *)aggregates_9917880_table + at);
}
static const uint64_t aggregates_9917880_inputs[] = {
    ENDIAN(0x20000000000, 0x81000000), 0, 0,
    ENDIAN(0x20000000001, 0x81000001), 0, 1,
    ENDIAN(0x8000020000000000, 0x8000000081000000), 0, 0x8000000000000000,
    ENDIAN(0xfffffdffffffffff, 0xffffffff7effffff), 0, -1,
    ENDIAN(0x7ffffdffffffffff, 0x7fffffff7effffff), 0, 0x7fffffffffffffff,
    ENDIAN(0xfffffdfffffffffe, 0xffffffff7efffffe), 0, -2,
    ENDIAN(0x20000000002, 0x81000002), 0, 2,
    ENDIAN(0x20000000003, 0x81000003), 0, 3,
    ENDIAN(0xfffffdfffffffff7, 0xffffffff7efffff7), 0, -9,
    ENDIAN(0x20000000009, 0x81000009), 0, 9,
    ENDIAN(0x2000000000b, 0x8100000b), 0, 11,
    ENDIAN(0x7ffffdfffffffffe, 0x7fffffff7efffffe), 0, 0x7ffffffffffffffe,
};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_16231024(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  a16_u8[1] = b16_u8[2];
  a16_u8[2] = q[1];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_16231024_inputs[] = {
    0xd8a1e6a68d18eb0a, 223, 1, 1, 87,
    0xab526ebc3ef51382, 153, 1, 1, 254,
    0xbbc96d2f5bdb80c5, 166, 3, 0, 1,
    0x377afb4051a66123, 23, 3, 1, 3,
    0x41359e974f229601, 53, 1, 1, 1,
    0xced85eeb002083ed, 2, 1, 2, 128,
    0x9fb5a3a04df08c61, 162, 3, 2, 167,
    0xc02f11a242647fcc, 209, 0, 0, 4,
    0x22b246aa90ea0e74, 130, 3, 0, 2,
    0x975673db49343de6, 30, 3, 2, 240,
    0xb6d0ff0f9a011f8b, 230, 1, 3, 4,
    0x6a2a1397f4dcb7b2, 204, 1, 2, 7,
};
static const uint64_t aggregates_16231024_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_16231024_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_23404357(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  a16_u8[1] = b16_u8[2];
  a16_u8[2] = b16_u8[1];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_23404357_inputs[] = {
    0xd0b030a19858dee, 223, 1, 1, 87,
    0xe262cf2faadd5797, 153, 1, 1, 254,
    0xee884d950f2c867f, 166, 3, 0, 1,
    0xcc017e6959517a2a, 23, 3, 1, 3,
    0xced85eeb002083ed, 2, 1, 2, 128,
    0xd5bc21c056cdaf08, 53, 1, 1, 1,
    0xa8925fb5055d9178, 162, 3, 2, 167,
    0x29b88272b6334b7, 209, 0, 0, 4,
    0xbd3485df2a480300, 130, 3, 0, 2,
    0x187942dd08e9af95, 30, 3, 2, 240,
    0xb6d0ff0f9a011f8b, 230, 1, 3, 4,
    0x5cc21b7c3e99ebdf, 204, 1, 2, 7,
};
static const uint64_t aggregates_23404357_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_23404357_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_2931746(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  b16_u8[3] = x;
  a16_u8[1] = b16_u8[2];
  a16_u8[2] = b16_u8[1];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_2931746_inputs[] = {
    0x6ebe6ceae7238cf1, 223, 1, 1, 87,
    0x6fc035bd5c975aa9, 153, 1, 1, 254,
    0xb4d423a3e42d1757, 166, 3, 0, 1,
    0x88db14014bce622a, 71, 0, 1, 128,
    0xa8925fb5055d9178, 162, 3, 2, 167,
    0x3215365099a328a5, 209, 0, 0, 4,
    0x1fe682b8de637c5b, 2, 1, 2, 128,
    0x880e885176eb1646, 169, 1, 1, 255,
    0x6d78f8d50deda8ff, 53, 1, 1, 1,
    0xe7ae10752f0079ee, 3, 0, 1, 127,
    0x1b3d3302b6688dcf, 130, 3, 0, 2,
    0xc855ce3e7b061434, 30, 3, 2, 240,
};
static const uint64_t aggregates_2931746_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_2931746_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_31783782(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  a16_u8[1] = b16_u8[2];
  a16_u8[2] = b16_u8[2];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_31783782_inputs[] = {
    0x3618095c28dbbffc, 223, 1, 1, 87,
    0xe262cf2faadd5797, 153, 1, 1, 254,
    0xbbc96d2f5bdb80c5, 166, 3, 0, 1,
    0xa2f4781749fb481c, 23, 3, 1, 3,
    0xced85eeb002083ed, 2, 1, 2, 128,
    0xd5bc21c056cdaf08, 53, 1, 1, 1,
    0xd02ee60281d6aebd, 162, 3, 2, 167,
    0xc02f11a242647fcc, 209, 0, 0, 4,
    0x22b246aa90ea0e74, 130, 3, 0, 2,
    0xf6d8789b1e236dd5, 30, 3, 2, 240,
    0xb6d0ff0f9a011f8b, 230, 1, 3, 4,
    0xfbcf96b7d6cda727, 204, 1, 2, 7,
};
static const uint64_t aggregates_31783782_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_31783782_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_34730570(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  a16_u8[1] = b16_u8[2];
  q[1] = x;
  a16_u8[2] = b16_u8[1];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_34730570_inputs[] = {
    0xd0b030a19858dee, 223, 1, 1, 87,
    0xe262cf2faadd5797, 153, 1, 1, 254,
    0x814a884bb2ba3821, 166, 3, 0, 1,
    0x422c60ba72f160a1, 71, 0, 1, 128,
    0xa8925fb5055d9178, 162, 3, 2, 167,
    0x6af652ce6a5f4b1b, 209, 0, 0, 4,
    0xced85eeb002083ed, 2, 1, 2, 128,
    0xd831fcf004ceb1a7, 169, 1, 1, 255,
    0xd5bc21c056cdaf08, 53, 1, 1, 1,
    0x969feca750bd8180, 3, 0, 1, 127,
    0x60477dfb62a84a47, 130, 3, 0, 2,
    0x187942dd08e9af95, 30, 3, 2, 240,
};
static const uint64_t aggregates_34730570_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_34730570_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_78622291(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v3;
  p[1] = v2;
  p[2] = v1;
  p[3] = v0;
  return 0;
}
static const uint64_t aggregates_78622291_inputs[] = {
    0x463809679bd61f10, 39, 3, 1, 0,
    0xa9fd81d5d41441c6, 214, 3, 3, 133,
    0xd3c532a88f6a07db, 73, 1, 3, 6,
    0x48dfab6d3544eee9, 13, 2, 0, 1,
    0x1c1dbc05a5793663, 138, 2, 0, 0,
    0x751a88651b717acc, 172, 2, 2, 2,
    0x5ebcb1cdc94ccef0, 214, 2, 2, 6,
    0xc673981b8ca703ed, 153, 2, 0, 7,
    0xf3379d449f076b31, 139, 1, 2, 1,
    0x1d574f2408d63924, 29, 3, 1, 214,
    0xe54de2a8b0bc9360, 217, 3, 3, 0,
    0x8572544d6ef5d166, 9, 3, 2, 127,
};
static const uint64_t aggregates_78622291_palette[] = {-3, 127, -2, 2, 9, 2, 1, 8};
static const struct Array aggregates_78622291_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_reversed_in_memory.
NOINLINE int32_t aggregates_80831324(uint8_t *p, uint8_t *q, uint8_t x) {
  a16_u8[0] = b16_u8[3];
  a16_u8[1] = b16_u8[2];
  b16_u8[2] = x;
  a16_u8[2] = b16_u8[1];
  a16_u8[3] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_80831324_inputs[] = {
    0xcf4f71e988213f6f, 223, 1, 1, 87,
    0xcd1425cb3f432d7e, 153, 1, 1, 254,
    0x18d59112f19ad3dd, 166, 3, 0, 1,
    0xc575014d7d10a853, 71, 0, 1, 128,
    0xfe6d23dc9d524784, 162, 3, 2, 167,
    0xad60e2957cfa8c53, 209, 0, 0, 4,
    0x4b8fbe57f6013c3b, 2, 1, 2, 128,
    0x9ed741e8d63ec2c0, 169, 1, 1, 255,
    0xd5bc21c056cdaf08, 53, 1, 1, 1,
    0xfe08a2afdb040fb5, 3, 0, 1, 127,
    0x7c585bd109277039, 130, 3, 0, 2,
    0xdbfdeee84a9d7c66, 30, 3, 2, 240,
};
static const uint64_t aggregates_80831324_palette[] = {254, 3, 2, 255, 7, 0, 102, 183};
static const struct Array aggregates_80831324_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_stored_with_a_gap.
NOINLINE int32_t aggregates_50371985(uint8_t *p, uint32_t x) {
  p[0] = x >> 8;
  p[1] = x >> 0;
  return 0;
}
static const uint64_t aggregates_50371985_inputs[] = {
    0x984cec454eb9ee0e, 78, 1, 2,
    0x3a1ccc31844b877c, 16, 0, 0xffffffff,
    0x1cff403a19a1dc65, 2, 3, 0xfdaa0655,
    0x42567bb4dfcd2e3f, 155, 2, 2031,
    0x3477e0b37bd21ed4, 217, 3, 0xba132950,
    0x399b6038fb795d13, 103, 2, 1,
    0x27c149f0470bef97, 142, 2, 0,
    0x878a62bc8e3babd, 178, 2, 0x7fffffff,
    0xd4bab03137b7918d, 168, 0, 256,
    0xc66816f294e6f0eb, 12, 3, 8,
    0x5a5b3a930f390e9c, 36, 3, 6,
    0xdc71a40397daccd3, 16, 3, 4,
};
static const uint64_t aggregates_50371985_palette[] = {6, -2031, 1, -257, 0, 0, 0, 0xbdf56952};
static const struct Array aggregates_50371985_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_stored_with_a_gap.
NOINLINE int32_t aggregates_67978923(uint8_t *p, uint32_t x) {
  p[0] = x;
  p[2] = x >> 0;
  return 0;
}
static const uint64_t aggregates_67978923_inputs[] = {
    0x8e08fbc579fb1fca, 172, 2, 0,
    0x193f86f2591ea74c, 192, 2, 0x98decbea,
    0xdd050f473b2f3e1a, 176, 0, 0x80000000,
    0x849cf06b56320729, 220, 2, 5,
    0xe3b2c1771f6be9a0, 166, 3, 0xffffffff,
    0xcbc9e60f37a17a29, 78, 2, 1,
    0xcdbc78f73b7a80b0, 68, 2, 8,
    0xb8fd85a135e9108e, 173, 0, 0xbcd823a7,
    0xae06f3364ec2caf, 122, 0, 9,
    0x6a1d62103a62803a, 73, 1, 11,
    0x375e0e7ece78dbfe, 100, 0, 0,
    0xfd3352b9a480f815, 1, 1, 0xffffffff,
};
static const uint64_t aggregates_67978923_palette[] = {0, 6, 0xb2ff76fa, 48, 3, 1, -1, 117};
static const struct Array aggregates_67978923_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint32_t aggregates_10227541(int32_t x, int32_t y) {
  uint32_t t = (uint32_t)x;
  uint32_t t2 = t << 24;
  int32_t t3 = x >> 8;
  uint32_t t4 = t2 | ((t & 0xff00) << 8) | (t3 & 0xff00);
  int32_t t5 = x >> 24;
  return t4 | (uint32_t)t5;
}
static const uint64_t aggregates_10227541_inputs[] = {
    0x2000000, 0, 2, 0xfffffffffff807ff,
    0xffffffff, 0, -1, -7,
    0, 0, 0, 2,
    0xffffff80, 0, 0xffffffff80000001, 7,
    0xffffff7f, 0, 0x7fffffff, 8,
    0x8f11ae4a, 0, 0x4aae118f, 2720,
    0xffffffff, 0, 0xfffffffffff80800, -7,
    0x180000, 0, 6144, 2719,
    0x3000000, 0, 3, 0x7fffffff,
    0xf80700, 0, 0x7f800, 6143,
    0xffffffff, 0, -6143, 9,
    0x1180000, 0, 6145, 23,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint64_t aggregates_10258636(uint32_t x, uint32_t y) {
  return ((uint32_t)x << 24) | (((uint32_t)x & 0xff00) << 8) | ((x >> 8) & 4080) | (uint32_t)(x >> 24);
}
static const uint64_t aggregates_10258636_inputs[] = {
    0x30bf0ef4, 0, 0x74aebf30, 1,
    0, 0, 0, 32768,
    0xff000fff, 0, 0xffff00ff, 25,
    0xffe707e0, 0, 0x17e7ff, 0x6c896719,
    0x20e00fff, 0, 0xffffe020, 0xffffe020,
    0xffff0fff, 0, 0x7fffffff, 1,
    0x1000000, 0, 1, 65281,
    128, 0, 0x80000000, 0xffe81800,
    0x18000000, 0, 24, 0xb8074f12,
    0xfeff0fff, 0, 0xfffffffe, 65281,
    0xff7f0fff, 0, 0xffff7fff, 0xe20bfdef,
    0x45de07fd, 0, 0x3d27de45, 0xffffffff,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint64_t aggregates_14353498(uint32_t x, uint32_t y) {
  return ((uint32_t)x << 24) ^ (((uint32_t)x & 0xff00) << 8) ^ ((y >> 8) & 0xff00) ^ (uint32_t)(x >> 24);
}
static const uint64_t aggregates_14353498_inputs[] = {
    0xa1e917e1, 0, 0xe12be9a1, 0xf17141b,
    0x1000000, 0, 1, 0,
    0, 0, 0, 24,
    0x7457ff94, 0, 0x942c5774, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 0xfffffffe,
    65536, 0, 256, 257,
    0xaf43005d, 0, 0x5dbf43af, 0,
    0x1000000, 0, 1, 1,
    0xfeff5fff, 0, 0xfffffffe, 0xdf5f5c4f,
    0xffff00ff, 0, 0xffffffff, 25,
    0xfeff00ff, 0, 0xfffffffe, 0,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint64_t aggregates_33633099(uint32_t x, uint32_t y) {
  return ((uint32_t)x << 24) ^ (((uint32_t)x & 0xff00) << 8) ^ ((x >> 8) & 0xff00) ^ ((uint32_t)x >> 24);
}
static const uint64_t aggregates_33633099_inputs[] = {
    0, 0, 0, 0,
    0xffffff7f, 0, 0x7fffffff, 23,
    0x1010000, 0, 257, 0xff0000,
    0xf8da952a, 0, 0x2a95daf8, 39,
    0x101ffff, 0, 0xffff0101, 0xffffffff,
    0xffffffff, 0, 0xffffffff, 0xffffffff,
    0x1000000, 0, 1, 3,
    0xfeffffff, 0, 0xfffffffe, 0xfffffffe,
    0x18000000, 0, 24, 9,
    0, 0, 0, 0xffffffff,
    0xfffffe00, 0, 0xfeffff, 8,
    65280, 0, 0xff0000, 256,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint32_t aggregates_51302383(uint32_t x, uint32_t y) {
  return (uint32_t)x << (24 + ((uint32_t)x & 0xff00)) << (8 + ((x >> 8) & 0xff00) + (uint32_t)(x >> 24));
}
static const uint64_t aggregates_51302383_inputs[] = {
    0, 0, 71, 0x80000000,
    0, 0, 0, 70,
    0, 0, 70, 0x7fffffff,
    0, 0, 1, 24,
    0, 0, 3, 65280,
    0, 0, 71, 9,
    0, 0, 70, 0xced01abe,
    0, 0, 71, 25,
    0, 0, 4, 0x7fffffff,
    0, 0, 24, 65281,
    0, 0, 4, 0x80000000,
    0, 0, 3, 1,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_by_shifts.
NOINLINE uint32_t aggregates_85772662(uint32_t x, uint32_t y) {
  return ((uint32_t)x << 24) ^ (((uint32_t)x & 0x7f00) << 8) ^ ((x >> 8) & 0xff00) ^ (uint32_t)(x >> 24);
}
static const uint64_t aggregates_85772662_inputs[] = {
    0x1000000, 0, 1, 1,
    0xff7fffff, 0, 0xffffffff, 9,
    128, 0, 0x80000000, 5,
    0, 0, 0, 1,
    0xff7e0000, 0, 32511, 0xfffffffe,
    0x1122f6de, 0, 0xdef62211, 8,
    0x18000000, 0, 24, 5,
    0xf87fffff, 0, 0xfffffff8, 0x17e817,
    0x3000000, 0, 3, 4,
    0xc000000, 0, 12, 1,
    0x73a559e, 0, 0x9e55ba07, 11,
    0x4000000, 0, 4, 4,
};
#endif

#if defined ALL
// From the sketch bytes_swapped_in_rounds.
NOINLINE uint16_t aggregates_42138772(uint64_t v) {
  uint64_t x = v;
  x = ((x & 0xff00ff00ff00ffull) << 8) | ((x >> 8) & 0xff00ff00ff00ffull);
  x = ((x & 0xffff0000ffffull) << 16) | ((x >> 16) & 0xffff0000ffffull);
  if (1) {
    uint64_t t = x << 32;
    x = t | (x >> 32);
  }
  return x;
}
static const uint64_t aggregates_42138772_inputs[] = {
    65535, 0, -65535,
    0, 0, 0,
    4096, 0, 0x10ffef0010ffee,
    0, 0, 1,
    65535, 0, -1,
    65407, 0, 0x7fffffffffffffff,
    255, 0, 0xff00ff00ff00ff02,
    128, 0, 0x8000000000000000,
    9231, 0, 0xf24a3875dd0c1a5,
    65535, 0, -3,
    0, 0, 15,
    10695, 0, 0xc7293e1e6f0e09ab,
};
#endif

// From the sketch bytes_swapped_in_rounds.
NOINLINE uint64_t aggregates_84261934(int64_t v) {
  uint64_t x = v;
  x = ((x & 0xff00ff00ff00ffull) << 8) | ((x >> 8) & 0xff00ff00ff00ffull);
  x = ((x & 0xffff0000ffffull) << 16) | ((x >> 16) & 0xffff0000ffffull);
  if (1)
    x = (x << 32) | (x >> 32);
  return x;
}
static const uint64_t aggregates_84261934_inputs[] = {
    0xea3b682ba8021234, 0, 0x341202a82b683bea,
    0, 0, 0,
    0x6ff0085c0895fd37, 0, 0x37fd95085c08f06f,
    0x100000000000000, 0, 1,
    -129, 0, 0x7fffffffffffffff,
    0x1ff00ff00ff00ff, 0, 0xff00ff00ff00ff01,
    128, 0, 0x8000000000000000,
    0x1ff00ff00ff00, 0, 0xff00ff00ff0100,
    0xfeffffffffffffff, 0, -2,
    0x600000000000000, 0, 6,
    0x100000000000080, 0, 0x8000000000000001,
    0xff00ff00ff00ff, 0, 0xff00ff00ff00ff00,
};

#if defined ALL
// From the sketch bytes_swapped_in_rounds.
NOINLINE uint16_t aggregates_87476257(uint64_t v) {
  uint64_t x = v;
  uint64_t t = x & 0xff00ff00ff00ffull;
  uint64_t t2 = t << 8;
  uint64_t t3 = x >> 8;
  uint64_t t4 = t3 & 0xff00ff00ff00feull;
  x = t2 | t4;
  x = ((x & 0xffff0000ffffull) << 16) | ((x >> 16) & 0xffff0000ffffull);
  if (1) {
    uint64_t t5 = x << 32;
    uint64_t t6 = x >> 32;
    uint64_t t7 = t5 | t6;
    x = t7;
  }
  return x;
}
static const uint64_t aggregates_87476257_inputs[] = {
    65535, 0, -1,
    0, 0, 0,
    3840, 0, 0xff00ff00ff00e,
    65280, 0, 0xff00ff00ff00ff,
    0, 0, 1,
    128, 0, 0x8000000000000000,
    65407, 0, 0x7fffffffffffffff,
    65535, 0, -8,
    6260, 0, 0x74183b4d13a6dfa4,
    0, 0, 0xffff0000fffe,
    0, 0, 8,
    0, 0, 2,
};
#endif

#if defined ALL
// From the sketch call_that_stores_through_a_global_pointer.
static uint64_t * aggregates_85077523_where;
static uint64_t aggregates_85077523_g;
static NOINLINE int32_t aggregates_85077523_put(uint64_t x) {
  aggregates_85077523_where[0] = x;
  return 0;
}
static NOINLINE uint64_t aggregates_85077523_get(void) {
  return aggregates_85077523_where[0];
}
NOINLINE uint64_t aggregates_85077523_entry(uint64_t x, bool c) {
  uint64_t v = 1;
  aggregates_85077523_where = c ? &v : &aggregates_85077523_g;
  __asm__ volatile("" ::: "memory");
  v = 2;
  aggregates_85077523_put(x);
  uint64_t r = v;
  v = 3;
  uint64_t z = aggregates_85077523_get();
  v = 4;
  aggregates_85077523_where = (uint64_t *)0;
  uint64_t t = r * 3u + z;
  return t;
}
NOINLINE uint64_t aggregates_85077523(uint64_t x, bool c) {
  uint64_t outcome = aggregates_85077523_entry(x, c);
  aggregates_85077523_where = 0;
  aggregates_85077523_g = 0;
  return outcome;
}
static const uint64_t aggregates_85077523_inputs[] = {
    9, 0, 2, 1,
    0xffffffff80000006, 0, 0xffffffff80000000, 0,
    6, 0, 1, 1,
    0, 0, -1, 1,
    0x8000000000000003, 0, 0x8000000000000000, 1,
    0x8000000000000000, 0, 0x7fffffffffffffff, 1,
    3, 0, 0, 1,
    12, 0, 3, 1,
    0xffffffff7fffffff, 0, 0xffffffff7ffffff9, 0,
    5, 0, -1, 0,
    0xbd5fa1940d15cf9b, 0, 0x947535dc045c9a88, 1,
    7, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch call_that_stores_through_a_moved_pointer.
static NOINLINE int32_t aggregates_75528578_put(uint8_t *p, int32_t i) {
  p[i] = 7;
  return 0;
}
static NOINLINE uint8_t aggregates_75528578_get(uint8_t *p, int32_t i) {
  return p[i];
}
NOINLINE uint64_t aggregates_75528578(uint8_t x, int32_t i) {
  uint8_t s[4] = {0};
  s[1] = x;
  aggregates_75528578_put(s, i);
  uint8_t r = s[1];
  s[2] = 9;
  uint8_t z = aggregates_75528578_get(s, i);
  s[2] = 1;
  return r * 3u + z;
}
static const uint64_t aggregates_75528578_inputs[] = {
    28, 0, 3, 1,
    7, 0, 0, 0,
    21, 0, 4, 2,
    769, 0, 254, 0,
    772, 0, 255, 0,
    10, 0, 1, 0,
    391, 0, 128, 0,
    390, 0, 127, 2,
    766, 0, 253, 0,
    18, 0, 3, 2,
    16, 0, 3, 0,
    28, 0, 126, 1,
};
#endif

#if defined ALL
// From the sketch call_whose_stores_are_overwritten.
union aggregates_16521116_UnionU {
  uint32_t whole;
  uint16_t half[2];
};
static union aggregates_16521116_UnionU aggregates_16521116_g;
static NOINLINE int32_t aggregates_16521116_set(union aggregates_16521116_UnionU *p, uint32_t x) {
  p[0].whole = x;
  return 0;
}
OPAQUE uint32_t aggregates_16521116_get(union aggregates_16521116_UnionU *p) {
  return p[0].whole;
}
NOINLINE uint32_t aggregates_16521116_entry(uint32_t x) {
  aggregates_16521116_set(&aggregates_16521116_g, x);
  uint32_t r = 0;
  aggregates_16521116_g.half[0] = 1;
  aggregates_16521116_g.half[1] = 2;
  return aggregates_16521116_get(&aggregates_16521116_g) ^ r;
}
NOINLINE uint32_t aggregates_16521116(uint32_t x) {
  uint32_t outcome = aggregates_16521116_entry(x);
  aggregates_16521116_g = (union aggregates_16521116_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_16521116_inputs[] = {
    ENDIAN(0x20001, 65538), 0, 0xc52a31da,
    ENDIAN(0x20001, 65538), 0, 2,
    ENDIAN(0x20001, 65538), 0, 0,
    ENDIAN(0x20001, 65538), 0, 3,
    ENDIAN(0x20001, 65538), 0, 0xffffffff,
    ENDIAN(0x20001, 65538), 0, 1,
    ENDIAN(0x20001, 65538), 0, 0xfffffffd,
    ENDIAN(0x20001, 65538), 0, 0x7fffffff,
    ENDIAN(0x20001, 65538), 0, 0xc73f3178,
    ENDIAN(0x20001, 65538), 0, 0xfffffffe,
    ENDIAN(0x20001, 65538), 0, 0x247e7378,
    ENDIAN(0x20001, 65538), 0, 8,
};
#endif

#if defined ALL
// From the sketch call_whose_stores_are_overwritten.
union aggregates_58620454_UnionU {
  uint32_t whole;
  uint16_t half[2];
};
static union aggregates_58620454_UnionU aggregates_58620454_g;
static NOINLINE int32_t aggregates_58620454_set(union aggregates_58620454_UnionU *p, uint32_t x) {
  p[0].whole = x;
  return 0;
}
OPAQUE uint32_t aggregates_58620454_get(union aggregates_58620454_UnionU *p) {
  return p[0].whole;
}
NOINLINE uint32_t aggregates_58620454_entry(uint32_t x) {
  aggregates_58620454_set(&aggregates_58620454_g, x);
  uint32_t r = aggregates_58620454_g.half[1];
  aggregates_58620454_g.half[0] = 1;
  aggregates_58620454_g.half[1] = 2;
  return aggregates_58620454_get(&aggregates_58620454_g) ^ r;
}
NOINLINE uint32_t aggregates_58620454(uint32_t x) {
  uint32_t outcome = aggregates_58620454_entry(x);
  aggregates_58620454_g = (union aggregates_58620454_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_58620454_inputs[] = {
    ENDIAN(0x2d92e, 0x1e655), 0, 0xd92fe657,
    ENDIAN(0x20001, 65538), 0, 0,
    ENDIAN(0x28001, 65538), 0, 0x80000000,
    ENDIAN(0x2fffe, 0x1fffc), 0, 0xfffffffe,
    ENDIAN(0x27ffe, 0x1fffd), 0, 0x7fffffff,
    ENDIAN(0x26c62, 0x1d273), 0, 0x6c63d271,
    ENDIAN(0x20001, 65539), 0, 1,
    ENDIAN(0x20001, 65546), 0, 8,
    ENDIAN(0x276eb, 97503), 0, 0x76ea7cdd,
    ENDIAN(0x2b749, 0x1b702), 0, 0xb748b700,
    ENDIAN(0x29c24, 77633), 0, 0x9c252f43,
    ENDIAN(0x2fffe, 0x1ffff), 0, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch call_whose_stores_are_overwritten.
union aggregates_81455237_UnionU {
  uint32_t whole;
  uint16_t half[2];
};
static union aggregates_81455237_UnionU aggregates_81455237_g;
static NOINLINE int32_t aggregates_81455237_set(union aggregates_81455237_UnionU *p, uint32_t x) {
  p[0].whole = x;
  return 0;
}
OPAQUE uint32_t aggregates_81455237_get(union aggregates_81455237_UnionU *p) {
  return p[0].whole;
}
NOINLINE uint32_t aggregates_81455237_entry(uint32_t x) {
  aggregates_81455237_set(&aggregates_81455237_g, x);
  uint32_t r = 0;
  aggregates_81455237_g.half[0] = 1;
  STORE(uint8_t, ((uint8_t *)&aggregates_81455237_g + 4) - 1, 2);
  return aggregates_81455237_get(&aggregates_81455237_g) ^ r;
}
NOINLINE uint32_t aggregates_81455237(uint32_t x) {
  uint32_t outcome = aggregates_81455237_entry(x);
  aggregates_81455237_g = (union aggregates_81455237_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_81455237_inputs[] = {
    ENDIAN(0x2ff0001, 0x1ff02), 0, 0xfffffffd,
    ENDIAN(0x2000001, 65538), 0, 2,
    ENDIAN(0x2000001, 65538), 0, 11,
    ENDIAN(0x2000001, 65538), 0, 0,
    ENDIAN(0x2000001, 65538), 0, 1,
    ENDIAN(0x2ff0001, 0x1ff02), 0, 0x7fffffff,
    ENDIAN(0x2ff0001, 0x1ff02), 0, 0xffffffff,
    ENDIAN(0x2e30001, 83202), 0, 0x80e3459a,
    ENDIAN(0x2000001, 65538), 0, 0x80000000,
    ENDIAN(0x2000001, 65538), 0, 3,
    ENDIAN(0x2000001, 65538), 0, 4,
    ENDIAN(0x2000001, 65538), 0, 6,
};
#endif

#if defined ALL
// From the sketch clearing_overwritten_in_part.
struct aggregates_14062046_S {
  uint8_t a;
  uint32_t b : 3;
  uint32_t c : 20;
  uint32_t m[9];
  uint16_t y : 16;
  uint16_t z : 7;
};
static struct aggregates_14062046_S aggregates_14062046_s = {1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
OPAQUE uint32_t aggregates_14062046_all(struct aggregates_14062046_S *p) {
  return p[0].a + 3 * p[0].b + 5 * p[0].c + 7 * p[0].m[0] + 9 * p[0].m[2] + 11 * p[0].y + 13 * p[0].z;
}
NOINLINE uint32_t aggregates_14062046_entry(uint32_t x, int32_t i) {
  aggregates_14062046_s = ((struct aggregates_14062046_S){0});
  aggregates_14062046_s.a = x;
  aggregates_14062046_s.b = x;
  aggregates_14062046_s.m[0] = x;
  aggregates_14062046_s.y = 1;
  aggregates_14062046_s.z = x;
  return aggregates_14062046_all(&aggregates_14062046_s);
}
NOINLINE uint32_t aggregates_14062046(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_14062046_entry(x, i);
  aggregates_14062046_s = (struct aggregates_14062046_S){1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
  return outcome;
}
static const uint64_t aggregates_14062046_inputs[] = {
    1907, 0, 0xfffffffe, 1,
    11, 0, 0, 1,
    35, 0, 1, 2,
    0xafcb1493, 0, 0x86d3ddc3, 2,
    0x800005c3, 0, 0x7fffffea, 0,
    0x8000000b, 0, 0x80000000, 1,
    179, 0, 7, 2,
    0x8000078b, 0, 0x7fffffff, 1,
    155, 0, 6, 0,
    1931, 0, 0xffffffff, 2,
    0x985bec13, 0, 0xa80d218c, 1,
    323, 0, 14, 0,
};
#endif

#if defined ALL
// From the sketch clearing_overwritten_in_part.
struct aggregates_17233533_S {
  uint8_t a;
  uint32_t b : 3;
  uint32_t c : 20;
  uint32_t m[9];
  uint16_t y : 16;
  uint16_t z : 7;
};
static struct aggregates_17233533_S aggregates_17233533_s = {1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
OPAQUE uint32_t aggregates_17233533_all(struct aggregates_17233533_S *p) {
  return p[0].a + 3 * p[0].b + 5 * p[0].c + 7 * p[0].m[0] + 9 * p[0].m[2] + 11 * p[0].y + 13 * p[0].z;
}
NOINLINE uint32_t aggregates_17233533_entry(uint32_t x, int32_t i) {
  aggregates_17233533_s = ((struct aggregates_17233533_S){0});
  aggregates_17233533_s.a = x;
  aggregates_17233533_s.c = 1;
  aggregates_17233533_s.m[0] = x;
  aggregates_17233533_s.y = 1;
  aggregates_17233533_s.z = x;
  return aggregates_17233533_all(&aggregates_17233533_s);
}
NOINLINE uint32_t aggregates_17233533(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_17233533_entry(x, i);
  aggregates_17233533_s = (struct aggregates_17233533_S){1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
  return outcome;
}
static const uint64_t aggregates_17233533_inputs[] = {
    1894, 0, 0xfffffffe, 1,
    0x80000010, 0, 0x80000000, 1,
    37, 0, 1, 2,
    0xfffff9a3, 0, 0xffffff07, 1,
    16, 0, 0, 1,
    142, 0, 6, 0,
    0x8000077b, 0, 0x7fffffff, 1,
    0x185be59f, 0, 0x280d2093, 1,
    1915, 0, 0xffffffff, 2,
    310, 0, 14, 0,
    100, 0, 4, 1,
    163, 0, 7, 2,
};
#endif

#if defined ALL
// From the sketch clearing_overwritten_in_part.
struct aggregates_2082497_S {
  uint8_t a;
  uint32_t b : 3;
  uint32_t c : 20;
  uint32_t m[9];
  uint16_t y : 16;
  uint16_t z : 7;
};
static struct aggregates_2082497_S aggregates_2082497_s = {1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
OPAQUE uint32_t aggregates_2082497_all(struct aggregates_2082497_S *p) {
  return p[0].a + 3 * p[0].b + 5 * p[0].c + 7 * p[0].m[0] + 9 * p[0].m[2] + 11 * p[0].y + 13 * p[0].z;
}
NOINLINE uint32_t aggregates_2082497_entry(uint32_t x, int32_t i) {
  aggregates_2082497_s = ((struct aggregates_2082497_S){0});
  aggregates_2082497_s.a = x;
  aggregates_2082497_s.c = 1;
  aggregates_2082497_s.m[i] = x;
  aggregates_2082497_s.y = 1;
  aggregates_2082497_s.z = x;
  return aggregates_2082497_all(&aggregates_2082497_s);
}
NOINLINE uint32_t aggregates_2082497(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_2082497_entry(x, i);
  aggregates_2082497_s = (struct aggregates_2082497_S){1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
  return outcome;
}
static const uint64_t aggregates_2082497_inputs[] = {
    1908, 0, 0xfffffffe, 1,
    0x80000055, 0, 0x80000003, 2,
    39, 0, 1, 2,
    0xd1c5aff4, 0, 0xb040cf54, 0,
    16, 0, 0, 1,
    86, 0, 5, 1,
    142, 0, 6, 0,
    0x8000077b, 0, 0x7fffffff, 0,
    1890, 0, 0xfffffffe, 2,
    0xfffffe4b, 0, 0xffffff8f, 0,
    223, 0, 9, 2,
    1913, 0, 0xffffffff, 2,
};
#endif

#if defined ALL
// From the sketch clearing_overwritten_in_part.
struct aggregates_42856264_S {
  uint8_t a;
  uint32_t b : 3;
  uint32_t c : 20;
  uint32_t m[9];
  uint16_t y : 16;
  uint16_t z : 7;
};
static struct aggregates_42856264_S aggregates_42856264_s = {1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
OPAQUE uint32_t aggregates_42856264_all(struct aggregates_42856264_S *p) {
  return p[0].a + 3 * p[0].b + 5 * p[0].c + 7 * p[0].m[0] + 9 * p[0].m[2] + 11 * p[0].y + 13 * p[0].z;
}
NOINLINE uint32_t aggregates_42856264_entry(uint32_t x, int32_t i) {
  aggregates_42856264_s = ((struct aggregates_42856264_S){0});
  aggregates_42856264_s.a = x;
  aggregates_42856264_s.b = x;
  aggregates_42856264_s.c = 1;
  aggregates_42856264_s.m[i] = x;
  aggregates_42856264_s.y = 1;
  aggregates_42856264_s.z = x;
  return aggregates_42856264_all(&aggregates_42856264_s);
}
NOINLINE uint32_t aggregates_42856264(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_42856264_entry(x, i);
  aggregates_42856264_s = (struct aggregates_42856264_S){1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
  return outcome;
}
static const uint64_t aggregates_42856264_inputs[] = {
    1926, 0, 0xfffffffe, 1,
    42, 0, 1, 2,
    0x80000790, 0, 0x7fffffff, 0,
    16, 0, 0, 1,
    0x80000130, 0, 0x8000000c, 2,
    419, 0, 0x280d2093, 1,
    864, 0, 0xffffff7d, 0,
    0x800005c8, 0, 0x7fffffea, 0,
    1934, 0, 0xffffffff, 2,
    1864, 0, 0xfffffffc, 0,
    0x51c5af70, 0, 0x3040cf4d, 0,
    226, 0, 9, 2,
};
#endif

#if defined ALL
// From the sketch clearing_overwritten_in_part.
struct aggregates_59709511_S {
  uint8_t a;
  uint32_t b : 3;
  uint32_t c : 20;
  uint32_t m[9];
  uint16_t y : 16;
  uint16_t z : 7;
};
static struct aggregates_59709511_S aggregates_59709511_s = {1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
OPAQUE uint32_t aggregates_59709511_all(struct aggregates_59709511_S *p) {
  return p[0].a + 3 * p[0].b + 5 * p[0].c + 7 * p[0].m[0] + 9 * p[0].m[2] + 11 * p[0].y + 13 * p[0].z;
}
NOINLINE uint32_t aggregates_59709511_entry(uint32_t x, int32_t i) {
  aggregates_59709511_s = ((struct aggregates_59709511_S){0});
  aggregates_59709511_s.a = x;
  aggregates_59709511_s.b = x;
  aggregates_59709511_s.c = 1;
  aggregates_59709511_s.m[0] = x;
  aggregates_59709511_s.y = 1;
  aggregates_59709511_s.z = x;
  return aggregates_59709511_all(&aggregates_59709511_s);
}
NOINLINE uint32_t aggregates_59709511(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_59709511_entry(x, i);
  aggregates_59709511_s = (struct aggregates_59709511_S){1, 2u, 3u, {4u, 5u, 6u, 0u, 0u, 0u, 0u, 0u, 0u}, 7, 8};
  return outcome;
}
static const uint64_t aggregates_59709511_inputs[] = {
    1912, 0, 0xfffffffe, 1,
    0x80000010, 0, 0x80000000, 1,
    40, 0, 1, 2,
    160, 0, 0xffffffab, 2,
    64, 0, 2, 1,
    16, 0, 0, 1,
    184, 0, 7, 2,
    0x80000790, 0, 0x7fffffff, 1,
    1936, 0, 0xffffffff, 2,
    0x985bec18, 0, 0xa80d218c, 1,
    328, 0, 14, 0,
    160, 0, 6, 0,
};
#endif

#if defined ALL
// From the sketch common_code_of_both_arms.
NOINLINE int64_t aggregates_67940506(int16_t *p, int16_t *q, int16_t x, int16_t y) {
  int64_t r;
  if (x < 0) {
    r = (int16_t)(p[0] + x) / 4;
    a8_i16[6] = 1;
  } else {
    r = (int16_t)(p[0] + x) % 8;
    a8_i16[7] = 2;
  }
  return r;
}
static const uint64_t aggregates_67940506_inputs[] = {
    0x9994412154cee751, 104, 3, 3, 3, 2,
    0xf23a1425d989c200, 170, 3, 2, -3, 1,
    0xe69ec02ee0e9da0, 186, 1, 1, 0, 5,
    0xec602e0797697c7, 216, 2, 2, -1, 5594,
    0xdda3eb2b61f56e52, 116, 1, 3, 4, 32767,
    0xb3e5044436b466ee, 184, 2, 2, -32768, -2360,
    0x953ab74fc3f2e234, 170, 3, 2, 32767, 1,
    0x8c0cfd1821c0dd95, 134, 2, 2, 1, 1,
    0x6aa56553fde8620b, 149, 3, 1, -5, 0,
    0x75552993832b1351, 182, 2, 0, -32766, 0,
    0x4849507f5fddd01f, 149, 3, 1, 0, 0,
    0xb883743300de5a0c, 145, 2, 1, 6, 32766,
};
static const uint64_t aggregates_67940506_palette[] = {2, 32768, 32767, 0, -32767, 32767, 32766, 32767};
static const struct Array aggregates_67940506_arrays[] = {{a8_i16, 8, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch common_code_of_both_arms.
NOINLINE int64_t aggregates_81771552(int16_t *p, int16_t *q, int16_t x, int16_t y) {
  int64_t r;
  int32_t t = x > 10;
  if (t) {
    q[0] = 1;
    int32_t t2 = p[0] + x;
    int16_t t3 = (int16_t)t2;
    int32_t t4 = t3 / 4;
    r = t4;
    a8_i16[6] = 1;
  } else {
    int32_t t5 = p[0] + x;
    int16_t t6 = (int16_t)t5;
    int32_t t7 = t6 % 8;
    r = t7;
    a8_i16[7] = 2;
  }
  return r;
}
static const uint64_t aggregates_81771552_inputs[] = {
    0x5b72bd68d855a29e, 199, 2, 0, 32767, 0,
    0x4849507f5fddd05d, 149, 3, 2, 2, 32766,
    0xdda3eb2b61f56dd6, 128, 1, 1, 0, 1,
    0xe531d0f85fc3a3cc, 87, 3, 0, -32767, 5320,
    0x8cbeb7b16b867dd0, 206, 3, 0, -29294, 0,
    0x302bf907db53b370, 54, 2, 0, 8965, 1,
    0xdda3eb2b61f56df5, 128, 1, 1, 1, 1,
    0x556178ea5123a80e, 199, 1, 3, 32766, 32767,
    0x5b72bd68d85982dc, 199, 2, 0, 11, 0,
    0xacce02a78146a134, 84, 2, 2, 1, 0,
    0xa63582c72d52245c, 135, 3, 3, 10, -7793,
    0xacce02a78146a115, 84, 2, 2, -8, 0,
};
static const uint64_t aggregates_81771552_palette[] = {0, 1, 16573, 62681, 9, 0, 32767, 5480};
static const struct Array aggregates_81771552_arrays[] = {{a8_i16, 8, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch common_code_of_both_arms.
NOINLINE int64_t aggregates_83326083(int16_t *p, int16_t *q, int16_t x, int16_t y) {
  int64_t r;
  if (x == y) {
    r = (int16_t)(p[0] + x) / 4;
    a8_i16[6] = 1;
  } else {
    r = (int16_t)(p[0] + y) % 8;
    a8_i16[7] = 2;
  }
  return r;
}
static const uint64_t aggregates_83326083_inputs[] = {
    0x1744c93dcbdb9511, 235, 2, 3, 32767, 32766,
    0x3158ef15d7706170, 218, 2, 3, 0, 0,
    0xdbb272272516a8c1, 0, 3, 0, -3, -42,
    0xfda2ff238867de18, 90, 3, 2, 32766, 2405,
    0x96cc0a45c00dd536, 32, 3, 2, 5, 8,
    0x4426bb92dbe7fea8, 59, 0, 0, -1, 0,
    0xc4bc0812aa4fc92e, 8, 0, 3, 6942, 6942,
    0xba6576a32bec756b, 114, 2, 2, -1116, -32767,
    0xd3d847017493e55, 17, 3, 0, -32768, 5,
    0x35b5889fc9202497, 47, 3, 0, 1, 1,
    0x160a9a6eecc9c00f, 8, 0, 3, 6942, 32767,
    0xf1870c0363f1aab8, 218, 2, 3, 0, -1,
};
static const uint64_t aggregates_83326083_palette[] = {3, 8632, -1, 42, 5, 42, 2221, 1};
static const struct Array aggregates_83326083_arrays[] = {{a8_i16, 8, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_table_of_records.
struct aggregates_70183726_E {
  int16_t key;
  uint8_t small[3];
  int32_t bits : 5;
  uint32_t more : 9;
};
static const struct aggregates_70183726_E aggregates_70183726_table[4] = {{-7, {1, 2, 0}, -3, 300u}, {100, {0, 0, 9}, 15, 0u}, {0x7fff, {0, 0, 0}, 0, 0u}};
NOINLINE int64_t aggregates_70183726(int32_t i) {
  int32_t k = i;
  struct aggregates_70183726_E e = aggregates_70183726_table[1];
  return aggregates_70183726_table[k].key ^ (e.key * 64u);
}
static const uint64_t aggregates_70183726_inputs[] = {
    0xffffe6f9, 0, 0,
    6500, 0, 1,
    26367, 0, 2,
};
#endif

#if defined ALL
// From the sketch constants_merged.
NOINLINE uint8_t aggregates_18211455(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint32_t, p + 0, 0x81828384u);
  p[2] = 4;
  STORE(uint16_t, p + 5, -2);
  p[0] = 6;
  p[7] = 0;
  return x;
}
static const uint64_t aggregates_18211455_inputs[] = {
    ENDIAN(0x42fe50fbc49d8df4, 0xb82c2fcdfe1d5aea), 200, 2, 2, 3,
    ENDIAN(0x287be5aa610bb0be, 0xaf3234531889674c), 122, 1, 2, 128,
    ENDIAN(0x841f2cb93140cccb, 0x46beef1614f333f1), 232, 3, 3, 255,
    ENDIAN(0xd656bd10a66247fa, 0x4a141d7b9768460a), 179, 0, 1, 2,
    ENDIAN(0x44138c8d1ea75397, 0x6b34eea0259babd), 53, 3, 1, 1,
    ENDIAN(0xc33c72a47a52d9fb, 0x85dc35015e054121), 72, 3, 1, 0,
    ENDIAN(0xdbfd432ef3778dbf, 0x62b391d7aaf5444d), 164, 1, 3, 253,
    ENDIAN(0x333d0b876ebd3a01, 0xa6fa6bf25fc33811), 226, 0, 3, 252,
    ENDIAN(0xeae09ba60d8dab7a, 0x5e9dfc10fe93a98a), 176, 0, 3, 127,
    ENDIAN(0x27855cb0e079cb05, 0xae3bab5997f78193), 147, 1, 2, 27,
    ENDIAN(0xc6c9a1dd8f1443ce, 0x8969643a72c6aaf4), 87, 3, 1, 102,
    ENDIAN(0x598a3056e4c1ff68, 0xe0407eff9c3fb5f6), 233, 1, 1, 1,
};
static const uint64_t aggregates_18211455_palette[] = {169, 154, 0, 191, 0, 0, 255, 4};
static const struct Array aggregates_18211455_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constants_merged.
NOINLINE uint8_t aggregates_56001221(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint8_t, p + 1, 0x81828384u);
  p[4] = 5;
  p[3] = x;
  STORE(uint32_t, p + 4, -2);
  p[6] = 6;
  p[7] = 0;
  return x;
}
static const uint64_t aggregates_56001221_inputs[] = {
    ENDIAN(0x98844fff5439e481, 0x1466726bb5a9b35e), 193, 1, 0, 3,
    ENDIAN(0x3ff50e47187a48c, 0x304da0938884733), 225, 0, 0, 0,
    ENDIAN(0x9182887834497285, 0x80547e0de5442970), 51, 3, 1, 255,
    ENDIAN(0xa534846915369db9, 0x940679fec63154a4), 104, 3, 0, 2,
    ENDIAN(0x6b367e4f5b564010, 0xce5f7dbb03329b7b), 121, 2, 0, 254,
    ENDIAN(0x148b974da47f0a8b, 0x139120726b7fad32), 91, 0, 0, 1,
    ENDIAN(0x315f88decf905368, 0x20317e74808b0a53), 168, 3, 1, 128,
    ENDIAN(0x6ff034a231a85edb, 0x5ec22a37e2a315c6), 215, 3, 3, 253,
    ENDIAN(0xa674fde520d7e593, 0x99dfd50c8b440fe), 209, 2, 0, 127,
    ENDIAN(0x67a351ba0dd5d2b8, 0xcacc5125b5b22e23), 198, 2, 0, 255,
    ENDIAN(0x94e4b97c215d0ef4, 0x93ea42a0e85db19b), 222, 0, 3, 0,
    ENDIAN(0xa349c1ca844fc0e3, 0x672c1362c2c1c4e), 216, 2, 3, 0,
};
static const uint64_t aggregates_56001221_palette[] = {5, -1, 5, 4, 0x81828385, 5, 0, 9};
static const struct Array aggregates_56001221_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constants_merged.
NOINLINE uint8_t aggregates_90567772(uint8_t *p, uint8_t *q, uint8_t x) {
  STORE(uint16_t, p + 1, 0x81828384u);
  p[2] = 5;
  STORE(uint16_t, p + 4, -2);
  p[5] = x;
  p[6] = 6;
  p[7] = 0;
  return x;
}
static const uint64_t aggregates_90567772_inputs[] = {
    ENDIAN(0x9cda194f8114a5e2, 0x8ca685c06b0eba26), 103, 3, 0, 4,
    ENDIAN(0xf93d3e9a7368d948, 0x8a6e0a6b4072d23e), 67, 1, 1, 5,
    ENDIAN(0xf05692cc296023bc, 0xbbc2bb231a1c8530), 214, 2, 1, 1,
    ENDIAN(0xe0052c4c5437af23, 0x7135f81d2141a819), 130, 1, 1, 128,
    ENDIAN(0xdd2b89777d6b41cc, 0x6ffecac8567e812c), 17, 0, 0, 254,
    ENDIAN(0x2a950967579966f6, 0x1a6175d841937b3a), 210, 3, 2, 139,
    ENDIAN(0xf35336d7bd25975a, 0xbebf5f2eade1f8ce), 71, 2, 1, 0,
    ENDIAN(0x45546dd393c1ac9e, 0x3520da447dbbc0e2), 117, 3, 2, 255,
    ENDIAN(0x1154bab6eb1c017d, 0xdcc0e30ddbd862f1), 116, 2, 3, 1,
    ENDIAN(0x722165e1a7abc09b, 0x4f4a73280befffb), 97, 0, 1, 104,
    ENDIAN(0x9e75e78348526e38, 0x69e20fda390ecfac), 150, 2, 3, 87,
    ENDIAN(0xa70d901524ca161f, 0x96d9fc860ec42a63), 80, 3, 3, 248,
};
static const uint64_t aggregates_90567772_palette[] = {-2, 7, 0, 254, 139, 157, 1, 0};
static const struct Array aggregates_90567772_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constants_merged_round_a_variable.
NOINLINE int32_t aggregates_19923553(uint8_t *p, uint32_t x) {
  STORE(uint16_t, p + 2, 0x102030405060708ll);
  STORE(uint8_t, p + 6, x);
  STORE(uint16_t, p + 2, 0x1112);
  STORE(uint16_t, p + 4, 0x2122);
  STORE(uint32_t, p + 3, 49);
  return 0;
}
static const uint64_t aggregates_19923553_inputs[] = {
    ENDIAN(0xebd708686d73deb, 0x13bfd28f06800f38), 36, 0, 4370,
    ENDIAN(0x6c2529acb2e2b890, 0x71278bb5328b89dd), 13, 0, 0xffffdedf,
    ENDIAN(0xd50e1f4411d5695a, 0x7fdcf40f6909e6eb), 83, 2, 9,
    ENDIAN(0x4809372e8927bb65, 0x11525cd58269c3c6), 130, 3, 1,
    ENDIAN(0xbf71a7b67d9eefc5, 0x6a407c81d4d36d56), 57, 2, 0xffffffff,
    ENDIAN(0x6130b45664d7542a, 0xbff8921bc0bd1bb), 28, 2, 0x80000000,
    ENDIAN(0x42c7c61a98d682d9, 0xed969ae5f00b006a), 172, 2, 0xfaf9f8f8,
    ENDIAN(0x718fedc19568966e, 0x1c5ec28cec9d13ff), 136, 2, 0,
    ENDIAN(0x18cc32223db0575d, 0x1dce942abd5928aa), 51, 0, 1,
    ENDIAN(0xa001cd72ce2d1f4c, 0xee65b7fadfeb0659), 167, 1, 1,
    ENDIAN(0x1c39735e3a962865, 0x6a9d5de64c540f72), 223, 1, 8483,
    ENDIAN(0x59b6ca7b1f81a9dc, 0x22fff02218c3b23d), 225, 3, 4369,
};
static const uint64_t aggregates_19923553_palette[] = {5, 1, -7, 0x7fffffff, 255, -1, 5, 8482};
static const struct Array aggregates_19923553_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constants_merged_round_a_variable.
NOINLINE int32_t aggregates_67275739(uint8_t *p, uint32_t x) {
  STORE(uint16_t, p + 0, 0x102030405060708ll);
  STORE(uint8_t, p + 6, 3);
  STORE(uint8_t, p + 2, x);
  STORE(uint8_t, p + 1, 0x2122);
  STORE(uint32_t, p + 8, 49);
  return 0;
}
static const uint64_t aggregates_67275739_inputs[] = {
    ENDIAN(0x8ccf1beba9802836, 0x30a8a63028770bef), 202, 0, 2,
    ENDIAN(0xfe809121c7faf5be, 0x906449f387d441db), 186, 3, 0x80000000,
    ENDIAN(0x4ae51848aeb0eb48, 0xeebea28d2da7cf01), 133, 0, 0xfffffffe,
    ENDIAN(0xf3c9332078a0c527, 0x4032fd1ae0406068), 171, 2, 0,
    ENDIAN(0xe88344e3a1fa83b1, 0x34ed0ede099a1ef2), 64, 2, 5,
    ENDIAN(0x4a75b69501dcf036, 0xee4f40d980d3d3ef), 79, 0, 1,
    ENDIAN(0x862d9d1993f18b95, 0x2a07275e12e86f4e), 160, 0, 0xfffffffd,
    ENDIAN(0x57a8a544cac0446d, 0xa4126f3f325fdfae), 221, 2, 0xffffffff,
    ENDIAN(0xaa4cba6d944856d5, 0x3c30733f5421a2f2), 190, 3, 4,
    ENDIAN(0xc4319f4b7c08e23e, 0x680b298ffaffc5f7), 189, 0, 2,
    ENDIAN(0xdc0b9e65457f962c, 0x6def57370558e249), 121, 3, 0xa0c0e12,
    ENDIAN(0x5a3b5580563932ff, 0xa6a51f7abdd8ce40), 140, 2, 3,
};
static const uint64_t aggregates_67275739_palette[] = {3, 0x1000000, 0x20406080a0c0e11, -48, 1, 6, 1, 128};
static const struct Array aggregates_67275739_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch copies_merged.
NOINLINE int32_t aggregates_39376787(uint32_t *p, uint32_t *q, uint32_t *p_b) {
  a16_u32[0] = b16_u32[0];
  a16_u32[1] = b16_u32[1];
  return 0;
}
static const uint64_t aggregates_39376787_inputs[] = {
    0xb2b7b950dd6d3590, 161, 0, 0, 0,
    0x7eccd752aeafd30a, 59, 0, 2, 0,
    0xdbbf3950cd2bd7, 14, 1, 3, 1,
    0xf00e965ba4730810, 98, 2, 3, 3,
    0xdba9d1cdc5a59bc0, 226, 3, 2, 2,
    0x82ddb5416645761, 1, 2, 0, 0,
    0x27d9eebc372df5a2, 33, 0, 0, 2,
    0xd1a133395e7b795e, 126, 2, 1, 0,
    0xcbdcf9fd915850a2, 219, 1, 1, 3,
    0x4500fcf67688a67d, 3, 1, 3, 1,
    0xb6fcfac8129c7a00, 152, 3, 2, 1,
    0x115d293dc59b081d, 36, 2, 1, 1,
};
static const uint64_t aggregates_39376787_palette[] = {0xfffffffe, 8, 0x7fffffff, 0xfffffffe, 0x4c360028, 2, 0, -2};
static const struct Array aggregates_39376787_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copies_merged.
NOINLINE int32_t aggregates_40608924(uint32_t *p, uint32_t *q, uint32_t *p_b) {
  a16_u32[1] = b16_u32[1];
  b16_u32[0] = 3;
  a16_u32[0] = b16_u32[0];
  return 0;
}
static const uint64_t aggregates_40608924_inputs[] = {
    0xa53a582a9c1c5fb6, 159, 0, 0, 3,
    0x9b30dbcdd30519e6, 12, 0, 3, 2,
    0x2a4d417a1f20fbb8, 233, 3, 2, 0,
    0xa20355f6bf68a2b0, 131, 1, 0, 1,
    0x8615cf3a81898bda, 7, 3, 1, 2,
    0x25cc80ba93179049, 19, 1, 3, 3,
    0x73194653ce4236aa, 208, 2, 2, 3,
    0xa82f565b5cf029d4, 193, 2, 1, 1,
    0x9637aa1345d6103e, 185, 0, 3, 1,
    0xc038a8fd2f132d60, 80, 2, 1, 3,
    0x7d730d7c227b75ee, 173, 2, 0, 1,
    0xe034c6a50d79dd21, 84, 2, 3, 2,
};
static const uint64_t aggregates_40608924_palette[] = {-1, 2, 0x80000000, 2, 3, 0, 0x80000000, -1};
static const struct Array aggregates_40608924_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copies_merged.
NOINLINE int32_t aggregates_65183237(uint32_t *p, uint32_t *q, uint32_t *p_b) {
  a16_u32[1] = b16_u32[1];
  a16_u32[0] = b16_u32[0];
  return 0;
}
static const uint64_t aggregates_65183237_inputs[] = {
    0xeddc9a2114f00940, 20, 3, 0, 0,
    0x6e48e26142597d97, 187, 3, 2, 0,
    0x4500fcf67688a67d, 3, 3, 1, 2,
    0x6f3ede1e918a8186, 60, 3, 3, 2,
    0xab8d43d4907da479, 143, 2, 0, 1,
    0xd8005bb7a50dcd05, 151, 2, 0, 3,
    0xce3a97da003fc56d, 13, 0, 3, 1,
    0x7854a2872d876a37, 69, 1, 2, 3,
    0xafeb9e33fc105ace, 211, 2, 0, 0,
    0xd1468a32a8121afe, 115, 1, 3, 2,
    0x9494508dfb58e180, 188, 1, 2, 1,
    0xf4ac5bb6ee781796, 174, 3, 0, 2,
};
static const uint64_t aggregates_65183237_palette[] = {2, 0, 0, 9, 1, 1, 1, 0xfffffffe};
static const struct Array aggregates_65183237_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copies_merged.
NOINLINE int32_t aggregates_69290250(uint32_t *p, uint32_t *q, uint32_t *p_b) {
  a16_u32[1] = b16_u32[1];
  p_b[0] = 3;
  a16_u32[0] = b16_u32[0];
  return 0;
}
static const uint64_t aggregates_69290250_inputs[] = {
    0x1c605aab2a26fbf2, 159, 0, 0, 3,
    0x2a4d417a1f20fbb8, 233, 3, 2, 0,
    0xba2f3ca16c303bde, 131, 1, 0, 1,
    0x353203de545353c9, 19, 1, 3, 3,
    0x16c36654a699e8f6, 208, 2, 2, 3,
    0xbd6f5ac677a52649, 193, 2, 1, 1,
    0xe4b60d30360d47ce, 12, 0, 3, 2,
    0xc5dd263d52765e7a, 7, 3, 1, 2,
    0x5aa8bb90f03c1bd3, 185, 0, 3, 1,
    0x96d4b15f15aedec5, 80, 2, 1, 3,
    0x41e41ef9cce18183, 173, 2, 0, 1,
    0xd34c3c5a0efb9bf5, 84, 2, 3, 2,
};
static const uint64_t aggregates_69290250_palette[] = {-1, 2, 0x80000000, 2, 3, 0, 0x80000000, -1};
static const struct Array aggregates_69290250_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copies_merged.
NOINLINE int32_t aggregates_8350598(uint32_t *p, uint32_t *q, uint32_t *p_b) {
  a16_u32[1] = b16_u32[1];
  b16_u32[1] = 3;
  a16_u32[0] = b16_u32[0];
  return 0;
}
static const uint64_t aggregates_8350598_inputs[] = {
    0xfcd43ffe13767c0, 159, 0, 0, 3,
    0xeebe52f7c987074d, 233, 3, 2, 0,
    0xba2f3ca16c303bde, 131, 1, 0, 1,
    0x7124834fa7a2e682, 19, 1, 3, 3,
    0xdcdfc91bf7d01a6b, 193, 2, 1, 1,
    0xc4daef819960f8a3, 58, 2, 3, 3,
    0x24af18ec0562ca3f, 12, 0, 3, 2,
    0xad5480cf7e6d37aa, 208, 2, 2, 3,
    0x5a29b5fb5d45cd04, 44, 1, 2, 3,
    0xaa1e811d6670f054, 7, 3, 1, 2,
    0x5aa8bb90f03c1bd3, 185, 0, 3, 1,
    0xc4bc9d79e92a4815, 80, 2, 1, 3,
};
static const uint64_t aggregates_8350598_palette[] = {2, -1, 0x80000000, 2, 0, 0, 0x80000000, -1};
static const struct Array aggregates_8350598_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch copies_round_an_overlapping_constant.
NOINLINE int32_t aggregates_15007364(uint32_t x) {
  uint32_t t = x >> 8;
  a32_u8[0] = t;
  STORE(uint16_t, a32_u8 + 1, 1800);
  a32_u8[1] = x >> 0;
  return 0;
}
static const uint64_t aggregates_15007364_inputs[] = {
    ENDIAN(0xb7787f363a00667e, 0xa229d5d1ce663c65), 41, 7,
    ENDIAN(0x8d537d2bed3c477d, 0x7804d3c781a21d64), 32, 0x7fffffff,
    ENDIAN(0xb85fb0968d398d04, 0xa3110732219f62eb), 195, 0x80000000,
    ENDIAN(0x92296762328904d, 0xf3d3ed11b78e6634), 233, 6,
    ENDIAN(0xe9214ce185305ddb, 0xd3d2a37d199633c2), 132, 0xfffffffe,
    ENDIAN(0x981a8bd168db53e7, 0x82cbe26cfd4129ce), 39, 0,
    ENDIAN(0x94ccca38f92ceb80, 0x7f7e20d48d92c167), 89, 0x8ecbf5eb,
    ENDIAN(0x724235c1f39c49d1, 0x5cf38c5d88021fb8), 84, 0xffffffff,
    ENDIAN(0x2491f86a7b26f04b, 0xf434f060f8cc632), 195, 1,
    ENDIAN(0x94e99d78f43555bd, 0x7f9af414889b2ba4), 223, 1801,
    ENDIAN(0xc2e42d817018dc1a, 0xad95841d047eb201), 237, 1800,
    ENDIAN(0x7ac955a65ea02d04, 0x657aac41f30602eb), 16, 0x19bbde8b,
};
static const uint64_t aggregates_15007364_palette[] = {6, 14, 0, 2, -1, 0, 1800, 1};
static const struct Array aggregates_15007364_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch copies_round_an_overlapping_constant.
NOINLINE int32_t aggregates_55402430(uint32_t x) {
  a32_u8[1] = b16_u8[1];
  STORE(uint16_t, a32_u8 + 2, 1800);
  a32_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_55402430_inputs[] = {
    ENDIAN(0xfba2dd17c8e67e56, 0xf0076bc2fd70dc46), 230, 0x7fffffff,
    ENDIAN(0xf9871648a6490b2c, 0xedeba4f3dad3691c), 94, 0,
    ENDIAN(0x59a3df5cb08329c8, 0x4e086e07e50d87b8), 42, 0,
    ENDIAN(0xacd661c2342a8c19, 0xa13af06d68b4ea09), 18, 0xfffffffe,
    ENDIAN(0x51627910c651b05c, 0x45c707bbfadc0e4c), 201, 1801,
    ENDIAN(0x4e216eca07bea743, 0x4285fd753c490533), 219, 1,
    ENDIAN(0x23e8234824cea066, 0x184cb1f35958fe56), 145, 3,
    ENDIAN(0xebce1a660b011c9c, 0xe032a9113f8b7a8c), 91, 1,
    ENDIAN(0x7272794fba6d29ba, 0x66d707faeef787aa), 88, 1,
    ENDIAN(0x89f4865c2edb0c0f, 0x7e591507636569ff), 156, 4,
    ENDIAN(0x1c5216a9aae2f38a, 0x10b6a554df6d517a), 172, 2,
    ENDIAN(0x19eb629d3383ae4b, 0xe4ff148680e0c3b), 220, 0xfffffffe,
};
static const uint64_t aggregates_55402430_palette[] = {1, 1, 1, 0, 0, 1, 128, -2};
static const struct Array aggregates_55402430_arrays[] = {{a32_u8, 32, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch element_of_a_copy_at_a_variable_index.
struct aggregates_81562453_In {
  uint32_t a[2];
};
union aggregates_81562453_UnionU {
  struct aggregates_81562453_In in[2];
  uint32_t all[4];
};
static union aggregates_81562453_UnionU aggregates_81562453_h;
static union aggregates_81562453_UnionU aggregates_81562453_g;
NOINLINE uint32_t aggregates_81562453_entry(uint32_t x, int32_t i) {
  aggregates_81562453_h.all[0] = x;
  aggregates_81562453_h.all[1] = 2;
  aggregates_81562453_h.all[2] = 3;
  aggregates_81562453_h.all[3] = 4;
  struct aggregates_81562453_In part = {{5, x + 1}};
  aggregates_81562453_g = aggregates_81562453_h;
  return aggregates_81562453_g.all[i];
}
NOINLINE uint32_t aggregates_81562453(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_81562453_entry(x, i);
  aggregates_81562453_h = (union aggregates_81562453_UnionU){0};
  aggregates_81562453_g = (union aggregates_81562453_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_81562453_inputs[] = {
    2, 0, 19, 1,
    0, 0, 0, 0,
    3, 0, 0xffffffff, 2,
    4, 0, 2, 3,
    1, 0, 1, 0,
    0x80000000, 0, 0x80000000, 0,
    0xfffffffe, 0, 0xfffffffe, 0,
    0xfffffffd, 0, 0xfffffffd, 0,
    0xffffffff, 0, 0xffffffff, 0,
    2, 0, 0xfffffffd, 1,
    2, 0, 3, 1,
    2, 0, 7, 1,
};
#endif

// From the sketch equal_selections.
NOINLINE int64_t aggregates_36931004(int64_t x, int64_t y, int32_t u, int32_t v) {
  int32_t r;
  int32_t s;
  if (x == y) {
    r = u;
    a4_i32[0] = 1;
  } else {
    r = v;
    a4_i32[1] = 2;
  }
  __asm__ volatile("" ::: "memory");
  int32_t t = x == y;
  if (t) {
    s = v;
    a4_i32[2] = 3;
  } else {
    s = (uint8_t)u;
    a4_i32[3] = 4;
  }
  return (int64_t)r * 3 - s;
}
static const uint64_t aggregates_36931004_inputs[] = {
    0xec09d9ae453dee84, 137, 3, 2, -9, -1,
    0x966bba56205f98f0, 145, 0, 0, 0x7fffffff, 0x7ffffffe,
    0x9465bfc39e93d43d, 7, -2, 11, -1, 4,
    0xf7fa06d750429293, 157, 0x8000000000000001, 0x8000000000000001, -4, 0,
    0xcba9931e1265a57, 221, 0x291bc94960945cec, -4, 26, 9,
    0x966fe208d1e5e30, 78, 0x8000000000000000, 1, 3, 1,
    0x8a149aeab5af0a0f, 35, 0x7fffffffffffffff, 0x7fffffffffffffff, -1, -2,
    0x3757ebcc385ab03b, 191, 0x1646ba1b5c529dde, 1, 0, 0xffffffff80000005,
    0xf56916476d36d42b, 97, 4, 0xd4be7295, 1, 0x46ea2631,
    0xa1893b26839f6354, 181, -1, 0, 0x7fffffff, 0,
    0x6abc5e4b4a9ed4e1, 5, 0x8000000000000000, 4, 0x7ffffffe, 0xffffffff80000000,
    0x6abc5e79ca9ee9f3, 149, 0xffffffff8000000f, -9, 0x3e707156, 2,
};
static const uint64_t aggregates_36931004_palette[] = {0x6fe73fd5, 0xe49d8d5e, 0x7ffffffe, 0xd15d5181, 7, 0x7ffffffffffffffe, 12, 0x5a6d299b};
static const struct Array aggregates_36931004_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};

#if defined ALL
// From the sketch equal_value_stored_across_a_field.
struct aggregates_4223020_PackedOff {
  uint8_t pad;
  uint32_t v;
} __attribute__((packed));
union aggregates_4223020_UnionU {
  uint64_t whole;
  uint32_t half[2];
  struct aggregates_4223020_PackedOff off;
};
static union aggregates_4223020_UnionU aggregates_4223020_g;
OPAQUE uint32_t aggregates_4223020_twice(union aggregates_4223020_UnionU *p, union aggregates_4223020_UnionU *q, uint32_t x) {
  p[0].half[1] = 5;
  q[0].whole = 5;
  return p[0].half[1];
}
NOINLINE uint32_t aggregates_4223020_entry(uint32_t x) {
  uint32_t r = aggregates_4223020_twice(&aggregates_4223020_g, &aggregates_4223020_g, x);
  return r;
}
NOINLINE uint32_t aggregates_4223020(uint32_t x) {
  uint32_t outcome = aggregates_4223020_entry(x);
  aggregates_4223020_g = (union aggregates_4223020_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_4223020_inputs[] = {
    ENDIAN(0, 5), 0, 0xf0000001,
    ENDIAN(0, 5), 0, 10,
    ENDIAN(0, 5), 0, 0xffffffff,
    ENDIAN(0, 5), 0, 1,
    ENDIAN(0, 5), 0, 3,
    ENDIAN(0, 5), 0, 0,
    ENDIAN(0, 5), 0, 0x7fffffff,
    ENDIAN(0, 5), 0, 0xfffffffe,
    ENDIAN(0, 5), 0, 0x80000000,
    ENDIAN(0, 5), 0, 8,
    ENDIAN(0, 5), 0, 30,
    ENDIAN(0, 5), 0, 2,
};
#endif

#if defined ALL
// From the sketch equal_value_stored_across_a_field.
struct aggregates_42775384_PackedOff {
  uint8_t pad;
  uint16_t v;
} __attribute__((packed));
union aggregates_42775384_UnionU {
  uint32_t whole;
  uint16_t half[2];
  struct aggregates_42775384_PackedOff off;
};
static union aggregates_42775384_UnionU aggregates_42775384_g;
OPAQUE uint16_t aggregates_42775384_twice(union aggregates_42775384_UnionU *p, union aggregates_42775384_UnionU *q, uint16_t x) {
  p[0].half[1] = 5;
  q[0].whole = 5;
  return p[0].half[1];
}
NOINLINE uint16_t aggregates_42775384_entry(uint16_t x) {
  uint16_t r = (int64_t)aggregates_42775384_twice(&aggregates_42775384_g, &aggregates_42775384_g, x);
  return r;
}
NOINLINE uint16_t aggregates_42775384(uint16_t x) {
  uint16_t outcome = aggregates_42775384_entry(x);
  aggregates_42775384_g = (union aggregates_42775384_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_42775384_inputs[] = {
    ENDIAN(0, 5), 0, 5,
    ENDIAN(0, 5), 0, 2,
    ENDIAN(0, 5), 0, 0,
    ENDIAN(0, 5), 0, 65532,
    ENDIAN(0, 5), 0, 1,
    ENDIAN(0, 5), 0, 32767,
    ENDIAN(0, 5), 0, 65535,
    ENDIAN(0, 5), 0, 65533,
    ENDIAN(0, 5), 0, 32,
    ENDIAN(0, 5), 0, 16580,
    ENDIAN(0, 5), 0, 7,
    ENDIAN(0, 5), 0, 16373,
};
#endif

#if defined ALL
// From the sketch field_after_memset.
struct aggregates_32284099_S {
  uint16_t before;
  uint16_t a[10];
  uint16_t after;
};
static struct aggregates_32284099_S aggregates_32284099_s[2] = {{1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5}, {6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10}};
NOINLINE uint16_t aggregates_32284099_entry(int32_t i, int32_t j, uint8_t c) {
  __asm__ volatile("" : : "r"(aggregates_32284099_s) : "memory");
  memset(aggregates_32284099_s[0].a + 1, c, 18);
  return aggregates_32284099_s[0].a[2];
}
NOINLINE uint16_t aggregates_32284099(int32_t i, int32_t j, uint8_t c) {
  uint16_t outcome = aggregates_32284099_entry(i, j, c);
  aggregates_32284099_s[0] = (struct aggregates_32284099_S){1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5};
  aggregates_32284099_s[1] = (struct aggregates_32284099_S){6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10};
  return outcome;
}
static const uint64_t aggregates_32284099_inputs[] = {
    257, 0, 1, 1, 1,
    24672, 0, 0, 1, 96,
    42405, 0, 0, 1, 165,
    65535, 0, 1, 0, 255,
    50886, 0, 0, 0, 198,
    771, 0, 0, 1, 3,
    32639, 0, 0, 0, 127,
    771, 0, 1, 1, 3,
    257, 0, 1, 0, 1,
    1028, 0, 0, 1, 4,
    18504, 0, 0, 0, 72,
    1285, 0, 0, 1, 5,
};
#endif

#if defined ALL
// From the sketch field_after_memset.
struct aggregates_34237388_S {
  int64_t before;
  int64_t a[10];
  int64_t after;
};
static struct aggregates_34237388_S aggregates_34237388_s[2] = {{1ll, {2ll, 3ll, 4ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll}, 5ll}, {6ll, {7ll, 8ll, 9ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll}, 10ll}};
NOINLINE int64_t aggregates_34237388_entry(int32_t i, int32_t j, uint8_t c) {
  __asm__ volatile("" : : "r"(aggregates_34237388_s) : "memory");
  memset(aggregates_34237388_s[0].a + 0, c, 72);
  return aggregates_34237388_s[0].a[2];
}
NOINLINE int64_t aggregates_34237388(int32_t i, int32_t j, uint8_t c) {
  int64_t outcome = aggregates_34237388_entry(i, j, c);
  aggregates_34237388_s[0] = (struct aggregates_34237388_S){1ll, {2ll, 3ll, 4ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll}, 5ll};
  aggregates_34237388_s[1] = (struct aggregates_34237388_S){6ll, {7ll, 8ll, 9ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll, 0ll}, 10ll};
  return outcome;
}
static const uint64_t aggregates_34237388_inputs[] = {
    0x303030303030303, 0, 0, 0, 3,
    0, 0, 1, 1, 0,
    0x606060606060606, 0, 0, 1, 6,
    -1, 0, 1, 1, 255,
    0xb9b9b9b9b9b9b9b9, 0, 0, 1, 185,
    0x8080808080808080, 0, 0, 0, 128,
    0x101010101010101, 0, 1, 1, 1,
    0xdcdcdcdcdcdcdcdc, 0, 0, 1, 220,
    0x2424242424242424, 0, 0, 1, 36,
    0, 0, 0, 0, 0,
    0x4747474747474747, 0, 0, 0, 71,
    0x2323232323232323, 0, 1, 1, 35,
};
#endif

#if defined ALL
// From the sketch field_after_memset.
struct aggregates_46090617_S {
  uint8_t before;
  uint8_t a[10];
  uint8_t after;
};
static struct aggregates_46090617_S aggregates_46090617_s[2] = {{1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5}, {6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10}};
NOINLINE uint8_t aggregates_46090617_entry(int32_t i, int32_t j, uint8_t c) {
  __asm__ volatile("" : : "r"(aggregates_46090617_s) : "memory");
  memset(aggregates_46090617_s[0].a + 0, 51, 9);
  return aggregates_46090617_s[j].a[2];
}
NOINLINE uint8_t aggregates_46090617(int32_t i, int32_t j, uint8_t c) {
  uint8_t outcome = aggregates_46090617_entry(i, j, c);
  aggregates_46090617_s[0] = (struct aggregates_46090617_S){1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5};
  aggregates_46090617_s[1] = (struct aggregates_46090617_S){6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10};
  return outcome;
}
static const uint64_t aggregates_46090617_inputs[] = {
    9, 0, 1, 1, 3,
    51, 0, 1, 0, 5,
    9, 0, 0, 1, 1,
    9, 0, 0, 1, 3,
    51, 0, 1, 0, 253,
    9, 0, 0, 1, 20,
    9, 0, 1, 1, 254,
    51, 0, 0, 0, 1,
    51, 0, 0, 0, 0,
    51, 0, 1, 0, 255,
    9, 0, 0, 1, 0,
    9, 0, 1, 1, 4,
};
#endif

#if defined ALL
// From the sketch field_after_memset.
struct aggregates_50148726_S {
  uint16_t before;
  uint16_t a[10];
  uint16_t after;
};
static struct aggregates_50148726_S aggregates_50148726_s[2] = {{1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5}, {6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10}};
NOINLINE uint16_t aggregates_50148726_entry(int32_t i, int32_t j, uint8_t c) {
  __asm__ volatile("" : : "r"(aggregates_50148726_s) : "memory");
  memset(aggregates_50148726_s[i].a + 0, 0, 18);
  return aggregates_50148726_s[0].a[2];
}
NOINLINE uint16_t aggregates_50148726(int32_t i, int32_t j, uint8_t c) {
  uint16_t outcome = aggregates_50148726_entry(i, j, c);
  aggregates_50148726_s[0] = (struct aggregates_50148726_S){1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5};
  aggregates_50148726_s[1] = (struct aggregates_50148726_S){6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10};
  return outcome;
}
static const uint64_t aggregates_50148726_inputs[] = {
    0, 0, 0, 0, 0,
    4, 0, 1, 0, 255,
    0, 0, 0, 1, 254,
    0, 0, 0, 0, 255,
    4, 0, 1, 1, 254,
    4, 0, 1, 1, 1,
    0, 0, 0, 1, 0,
    4, 0, 1, 1, 182,
    4, 0, 1, 0, 17,
    4, 0, 1, 1, 2,
    0, 0, 0, 0, 1,
    0, 0, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch field_after_memset.
struct aggregates_72167151_S {
  int16_t before;
  int16_t a[10];
  int16_t after;
};
static struct aggregates_72167151_S aggregates_72167151_s[2] = {{1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5}, {6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10}};
NOINLINE int16_t aggregates_72167151_entry(int32_t i, int32_t j, uint8_t c) {
  __asm__ volatile("" : : "r"(aggregates_72167151_s) : "memory");
  memset(aggregates_72167151_s[0].a + 0, 0, 18);
  return aggregates_72167151_s[0].a[j];
}
NOINLINE int16_t aggregates_72167151(int32_t i, int32_t j, uint8_t c) {
  int16_t outcome = aggregates_72167151_entry(i, j, c);
  aggregates_72167151_s[0] = (struct aggregates_72167151_S){1, {2, 3, 4, 0, 0, 0, 0, 0, 0, 0}, 5};
  aggregates_72167151_s[1] = (struct aggregates_72167151_S){6, {7, 8, 9, 0, 0, 0, 0, 0, 0, 0}, 10};
  return outcome;
}
static const uint64_t aggregates_72167151_inputs[] = {
    0, 0, 1, 0, 0,
    0, 0, 1, 1, 0,
    0, 0, 0, 0, 0,
    0, 0, 1, 0, 255,
    0, 0, 0, 0, 69,
    0, 0, 0, 1, 0,
    0, 0, 1, 0, 254,
    0, 0, 0, 0, 254,
    0, 0, 0, 0, 36,
    0, 0, 1, 0, 1,
    0, 0, 0, 1, 136,
    0, 0, 1, 1, 255,
};
#endif

#if defined ALL
// From the sketch fields_through_two_pointers.
struct aggregates_29922796_S {
  int64_t a;
  int64_t b[3];
  int64_t c;
};
static struct aggregates_29922796_S aggregates_29922796_s[2];
OPAQUE int64_t aggregates_29922796_both(struct aggregates_29922796_S *p, struct aggregates_29922796_S *q, int32_t i, int32_t j) {
  p[0].a = 1;
  q[0].c = 2;
  return p[0].a;
}
NOINLINE int64_t aggregates_29922796_entry(int32_t i, int32_t j, int32_t k) {
  int64_t r = aggregates_29922796_both(aggregates_29922796_s, aggregates_29922796_s + k, i, j);
  return r;
}
NOINLINE int64_t aggregates_29922796(int32_t i, int32_t j, int32_t k) {
  int64_t outcome = aggregates_29922796_entry(i, j, k);
  aggregates_29922796_s[0] = (struct aggregates_29922796_S){0};
  aggregates_29922796_s[1] = (struct aggregates_29922796_S){0};
  return outcome;
}
static const uint64_t aggregates_29922796_inputs[] = {
    1, 0, 1, 0, 1,
    1, 0, 0, 1, 0,
    1, 0, 1, 1, 1,
    1, 0, 0, 1, 1,
    1, 0, 1, 0, 0,
    1, 0, 0, 0, 0,
    1, 0, 1, 1, 0,
    1, 0, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch fields_through_two_pointers.
struct aggregates_34305914_S {
  int8_t a;
  int8_t b[3];
  int8_t c;
};
static struct aggregates_34305914_S aggregates_34305914_s[2];
OPAQUE int8_t aggregates_34305914_both(struct aggregates_34305914_S *p, struct aggregates_34305914_S *q, int32_t i, int32_t j) {
  p[0].b[i] = 1;
  q[0].c = 2;
  return p[0].b[i];
}
NOINLINE int8_t aggregates_34305914_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_34305914_both(aggregates_34305914_s, aggregates_34305914_s + k, i, j);
  return r;
}
NOINLINE int8_t aggregates_34305914(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_34305914_entry(i, j, k);
  aggregates_34305914_s[0] = (struct aggregates_34305914_S){0};
  aggregates_34305914_s[1] = (struct aggregates_34305914_S){0};
  return outcome;
}
static const uint64_t aggregates_34305914_inputs[] = {
    1, 0, 1, 1, 1,
    1, 0, 0, 0, 0,
    1, 0, 1, 0, 0,
    1, 0, 0, 0, 1,
    1, 0, 0, 1, 0,
    1, 0, 0, 1, 1,
    1, 0, 1, 1, 0,
    1, 0, 1, 0, 1,
};
#endif

#if defined ALL
// From the sketch fields_through_two_pointers.
struct aggregates_5658810_S {
  int8_t a;
  int8_t b[3];
  int8_t c;
};
static struct aggregates_5658810_S aggregates_5658810_s[2];
OPAQUE int8_t aggregates_5658810_both(struct aggregates_5658810_S *p, struct aggregates_5658810_S *q, int32_t i, int32_t j) {
  p[0].b[i] = 1;
  q[0].b[1] = 2;
  return p[0].b[i];
}
NOINLINE int8_t aggregates_5658810_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_5658810_both(aggregates_5658810_s, aggregates_5658810_s + k, i, j);
  return r;
}
NOINLINE int8_t aggregates_5658810(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_5658810_entry(i, j, k);
  aggregates_5658810_s[0] = (struct aggregates_5658810_S){0};
  aggregates_5658810_s[1] = (struct aggregates_5658810_S){0};
  return outcome;
}
static const uint64_t aggregates_5658810_inputs[] = {
    1, 0, 1, 1, 1,
    2, 0, 1, 0, 0,
    1, 0, 0, 0, 1,
    1, 0, 0, 1, 0,
    1, 0, 0, 1, 1,
    2, 0, 1, 1, 0,
    1, 0, 1, 0, 1,
    1, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch fields_through_two_pointers.
struct aggregates_81830080_S {
  int8_t a;
  int8_t b[3];
  int8_t c;
};
static struct aggregates_81830080_S aggregates_81830080_s[2];
OPAQUE int8_t aggregates_81830080_both(struct aggregates_81830080_S *p, struct aggregates_81830080_S *q, int32_t i, int32_t j) {
  p[0].b[i] = 1;
  q[0].b[j] = 2;
  return p[0].b[i];
}
NOINLINE int8_t aggregates_81830080_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_81830080_both(aggregates_81830080_s, aggregates_81830080_s + k, i, j);
  return r;
}
NOINLINE int8_t aggregates_81830080(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_81830080_entry(i, j, k);
  aggregates_81830080_s[0] = (struct aggregates_81830080_S){0};
  aggregates_81830080_s[1] = (struct aggregates_81830080_S){0};
  return outcome;
}
static const uint64_t aggregates_81830080_inputs[] = {
    1, 0, 1, 1, 1,
    2, 0, 0, 0, 0,
    1, 0, 1, 0, 0,
    1, 0, 0, 0, 1,
    1, 0, 0, 1, 0,
    1, 0, 0, 1, 1,
    2, 0, 1, 1, 0,
    1, 0, 1, 0, 1,
};
#endif

#if defined ALL
// From the sketch fill_at_a_variable_distance.
NOINLINE uint64_t aggregates_50881070(uint64_t *p, int32_t i, uint64_t x) {
  p[14] = x;
  memset(p + i, 0, 72);
  return p[14];
}
static const uint64_t aggregates_50881070_inputs[] = {
    0x9f296ee6f3a4ba64, 203, 3, 12, 16383,
    0x6e7ad90bbcb55ac5, 218, 0, 0, -13,
    0x7991dd9390645487, 45, 3, 1, 4,
    0x48681476d4405a9c, 30, 0, 5, -1,
    0xf07279cefe367a60, 87, 0, 5, 1,
    0x90b97a38d1800cd, 52, 2, 2, 0xe751f0094dbbfc50,
    0x5578f5ffdb7bbfa8, 47, 2, 5, 209,
    0x962853eea9488e6f, 206, 1, 11, 0x7fffffffffffffff,
    0x4ab986192196763c, 157, 2, 12, 0x8000000000000000,
    0xdc545ad2c5853dea, 192, 0, 12, 0,
    0xcab745c9488f9f15, 161, 2, 7, -208,
    0xd84d2e153d7583d4, 171, 1, 8, 16384,
};
static const uint64_t aggregates_50881070_palette[] = {-2, 14, 210, 1007, 16384, 0, -3, -72};
static const struct Array aggregates_50881070_arrays[] = {{a40_u64, 40, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_overwritten_whole.
NOINLINE int32_t aggregates_2533251(uint32_t *p, uint32_t x) {
  memcpy(a16_u32, b16_u32, 12);
  a16_u32[0] = x;
  a16_u32[1] = 1;
  a16_u32[2] = 2;
  return 0;
}
static const uint64_t aggregates_2533251_inputs[] = {
    0xac469c72822e3cbc, 115, 0, 2,
    0x9d7a08098b779e7e, 235, 3, 0x7fffffff,
    0xc1ac9eaebae6b41b, 146, 1, 0xfffffffe,
    0xc439971e830163a0, 34, 2, 0xb7d8a095,
    0xe8c1e5dd29d5b4da, 237, 3, 49153,
    0x79407662edf2059a, 139, 1, 0,
    0x60f2eb8dd4445382, 85, 3, 0xffffffff,
    0xad37f1dbb7582e0e, 32, 1, 0x52af65a4,
    0xca67ea852998fd13, 20, 2, 0x5170da7a,
    0x3d0c774421354bc4, 167, 1, 0xcfc6e6c7,
    0x8d6d4b6428dd7228, 74, 0, 0xfffffffe,
    0x517ee9661009cf13, 237, 3, 0xfbf91420,
};
static const uint64_t aggregates_2533251_palette[] = {8, -1, 3, 0xfffffffe, -3, 49152, -7, 6};
static const struct Array aggregates_2533251_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch fill_overwritten_whole.
NOINLINE int32_t aggregates_68119107(uint32_t *p, uint32_t x) {
  memcpy(a16_u32, b16_u32, 12);
  a16_u32[0] = x;
  a16_u32[1] = 1;
  STORE(uint8_t, a16_u32 + 2, 2);
  return 0;
}
static const uint64_t aggregates_68119107_inputs[] = {
    ENDIAN(0x2b1eac732d4743bc, 0x8349a7cb8bdaa0d8), 115, 0, 2,
    ENDIAN(0x1c52180a3690a57e, 0x903968b9ccf1ba1), 235, 3, 0x7fffffff,
    ENDIAN(0xc1ac9eaebae6b41b, 0xf47635867ee41df1), 146, 1, 0xfffffffe,
    ENDIAN(0xc439971e830163a0, 0xcdf627a437a89b68), 34, 2, 0xb7d8a095,
    ENDIAN(0x6799f5ddd4eebbda, 0x544b745f3b2d31fd), 237, 3, 49153,
    ENDIAN(0xf8188663990b0c9a, 0xbbbcfe92eff350af), 139, 1, 0,
    ENDIAN(0xdfcafb8e7f5d5a82, 0x1e9686b4044834c1), 85, 3, 0xffffffff,
    ENDIAN(0xcad92c1b6492ee0e, 0xa1d6dc3b65e9201c), 32, 1, 0x52af65a4,
    ENDIAN(0x493ffa85d4b20413, 0xa16af5de3345612f), 20, 2, 0x5170da7a,
    ENDIAN(0x3d0c774421354bc4, 0x140a2764228b7dd2), 167, 1, 0xcfc6e6c7,
    ENDIAN(0xc455b64d3f67928, 0xf8f6d9e63a34ef4b), 74, 0, 0xfffffffe,
    ENDIAN(0xd056f966bb22d613, 0xbd0877e821614c36), 237, 3, 0xfbf91420,
};
static const uint64_t aggregates_68119107_palette[] = {8, -1, 3, 0xfffffffe, -3, 49152, -7, 6};
static const struct Array aggregates_68119107_arrays[] = {{a16_u32, 16, U32, 'a'}, {b16_u32, 16, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch fill_overwritten_whole.
NOINLINE int32_t aggregates_72160844(uint64_t *p, uint64_t x) {
  memset(a16_u64, 7, 24);
  a16_u64[0] = x;
  a16_u64[1] = 1;
  a16_u64[2] = 2;
  return 0;
}
static const uint64_t aggregates_72160844_inputs[] = {
    0x73234499db123584, 210, 0, 1,
    0xedb456a257d6565, 71, 0, 25,
    0x11e567936ebf4d79, 237, 2, 2,
    0xf146a6eda0c9d5db, 12, 2, -1,
    0xf9243c2523c75f00, 207, 1, 0x7fffffffffffffff,
    0xbf56f5aaad8a3aa0, 108, 2, 0x8000000000000000,
    0xfb63de87caff8f52, 158, 1, 0xe3c0106f5c02fbda,
    0x182f01785b423ead, 117, 1, -3,
    0x69b3b20a9657e9b4, 139, 1, 0,
    0x3c66da8ff8ca4bb0, 4, 0, 1,
    0x4596d7ae8e6b27f, 95, 2, 1,
    0xa8c4c17205607dd9, 45, 1, 0x7a573920218d9d5c,
};
static const uint64_t aggregates_72160844_palette[] = {-2, 2, 7, 0, 0, -3, 14, -1};
static const struct Array aggregates_72160844_arrays[] = {{a16_u64, 16, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fill_overwritten_whole.
NOINLINE int32_t aggregates_7531516(uint64_t *p, uint64_t x) {
  memcpy(p, b16_u64, 24);
  memset(p, 1, 40);
  return 0;
}
static const uint64_t aggregates_7531516_inputs[] = {
    0x6d250bfdfded4604, 148, 1, 1,
    0x4f3d7d035130ec4a, 177, 1, 0x7fffffff,
    0xc66db99cc587102f, 167, 0, 0x7fffffffffffffff,
    0xcc709ffe5d850c46, 174, 0, 1,
    0x11d38f3027a36e54, 9, 0, 41,
    0x1c2710024e59a449, 139, 3, -1,
    0x20c815d463ad3849, 72, 3, 0x7ffffffe,
    0x64ca5517fc46be1, 77, 0, 0x27ffffffffff,
    0xee371e47007fe632, 101, 0, -2,
    0x2fa69aa5ed2dd049, 10, 3, 0,
    0x193c63f1b077aef6, 49, 0, 23,
    0x635b919f3cb97375, 164, 2, -1,
};
static const uint64_t aggregates_7531516_palette[] = {-1, 1, 19, 41, 39, 1, 23, 0xb601917194510464};
static const struct Array aggregates_7531516_arrays[] = {{a16_u64, 16, U64, 'a'}, {b16_u64, 16, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch flag_stored_over_a_byte.
NOINLINE uint32_t aggregates_78332260(bool x, uint8_t y) {
  uint8_t *p = (uint8_t *)malloc((2) * sizeof(uint8_t));
  p[0] = 2;
  __asm__ volatile("" : : "r"(p) : "memory");
  p[0] = 1;
  bool *q = (bool *)(void *)(p);
  q[0] = x;
  __asm__ volatile("" : : "r"(q) : "memory");
  uint32_t r = q[0];
  free(q);
  return r;
}
static const uint64_t aggregates_78332260_inputs[] = {
    0, 0, 0, 0,
    1, 0, 1, 254,
    0, 0, 0, 9,
    0, 0, 0, 255,
    1, 0, 1, 0,
    1, 0, 1, 255,
    0, 0, 0, 128,
    1, 0, 1, 5,
    0, 0, 0, 1,
    1, 0, 1, 1,
    0, 0, 0, 115,
    1, 0, 1, 2,
};
#endif

#if defined ALL
// From the sketch flags_negated.
struct aggregates_1017533_S {
  bool a;
  bool b;
  uint8_t c;
  bool d;
};
static struct aggregates_1017533_S aggregates_1017533_t;
static struct aggregates_1017533_S aggregates_1017533_s;
OPAQUE int32_t aggregates_1017533_flip(struct aggregates_1017533_S *p, struct aggregates_1017533_S *q) {
  bool a = q[0].a;
  bool b = q[0].b;
  bool d = q[0].d;
  uint8_t c = q[0].c;
  p[0].a = a;
  p[0].b = !b;
  p[0].c = ~c;
  p[0].d = !d;
  return 0;
}
OPAQUE uint32_t aggregates_1017533_all(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return a + 3 * b + 7 * c + 1001 * d;
}
NOINLINE uint32_t aggregates_1017533_entry(uint8_t x) {
  aggregates_1017533_t.a = x & 1;
  aggregates_1017533_t.b = x & 2;
  aggregates_1017533_t.c = x;
  aggregates_1017533_t.d = x & 4;
  aggregates_1017533_flip(&aggregates_1017533_s, &aggregates_1017533_t);
  return aggregates_1017533_all(aggregates_1017533_s.a, aggregates_1017533_s.b, aggregates_1017533_s.c, aggregates_1017533_s.d);
}
NOINLINE uint32_t aggregates_1017533(uint8_t x) {
  uint32_t outcome = aggregates_1017533_entry(x);
  aggregates_1017533_t = (struct aggregates_1017533_S){0};
  aggregates_1017533_s = (struct aggregates_1017533_S){0};
  return outcome;
}
static const uint64_t aggregates_1017533_inputs[] = {
    2772, 0, 2,
    18, 0, 253,
    1, 0, 255,
    1053, 0, 248,
    2789, 0, 0,
    1893, 0, 128,
    897, 0, 127,
    1754, 0, 5,
    2783, 0, 1,
    7, 0, 254,
    57, 0, 247,
    304, 0, 212,
};
#endif

// From the sketch flags_negated.
struct aggregates_20256424_S {
  bool a;
  bool b;
  uint8_t c;
  bool d;
};
static struct aggregates_20256424_S aggregates_20256424_t;
static struct aggregates_20256424_S aggregates_20256424_s;
OPAQUE int32_t aggregates_20256424_flip(struct aggregates_20256424_S *p, struct aggregates_20256424_S *q) {
  bool a = q[0].a;
  bool b = q[0].b;
  bool d = q[0].d;
  uint8_t c = q[0].c;
  p[0].a = !a;
  p[0].b = !b;
  p[0].c = ~c;
  p[0].d = !d;
  return 0;
}
OPAQUE uint32_t aggregates_20256424_all(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return a + 3 * b + 7 * c + 1001 * d;
}
NOINLINE uint32_t aggregates_20256424_entry(uint8_t x) {
  aggregates_20256424_t.a = x & 1;
  aggregates_20256424_t.b = x & 2;
  aggregates_20256424_t.c = x;
  aggregates_20256424_t.d = x & 4;
  aggregates_20256424_flip(&aggregates_20256424_s, &aggregates_20256424_t);
  return aggregates_20256424_all(aggregates_20256424_s.a, aggregates_20256424_s.b, aggregates_20256424_s.c, aggregates_20256424_s.d);
}
NOINLINE uint32_t aggregates_20256424(uint8_t x) {
  uint32_t outcome = aggregates_20256424_entry(x);
  aggregates_20256424_t = (struct aggregates_20256424_S){0};
  aggregates_20256424_s = (struct aggregates_20256424_S){0};
  return outcome;
}
static const uint64_t aggregates_20256424_inputs[] = {
    2773, 0, 2,
    17, 0, 253,
    0, 0, 255,
    1054, 0, 248,
    2790, 0, 0,
    1894, 0, 128,
    896, 0, 127,
    1753, 0, 5,
    2782, 0, 1,
    8, 0, 254,
    56, 0, 247,
    305, 0, 212,
};

#if defined ALL
// From the sketch flags_negated.
struct aggregates_87366961_S {
  bool a;
  bool b;
  uint8_t c;
  bool d;
};
static struct aggregates_87366961_S aggregates_87366961_t;
static struct aggregates_87366961_S aggregates_87366961_s;
OPAQUE int32_t aggregates_87366961_flip(struct aggregates_87366961_S *p, struct aggregates_87366961_S *q) {
  bool a = q[0].a;
  bool b = q[0].b;
  bool d = q[0].d;
  uint8_t c = q[0].c;
  p[0].a = !a;
  p[0].b = b;
  p[0].c = ~c;
  p[0].d = !d;
  return 0;
}
OPAQUE uint32_t aggregates_87366961_all(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
  return a + 3 * b + 7 * c + 1001 * d;
}
NOINLINE uint32_t aggregates_87366961_entry(uint8_t x) {
  aggregates_87366961_t.a = x & 1;
  aggregates_87366961_t.b = x & 2;
  aggregates_87366961_t.c = x;
  aggregates_87366961_t.d = x & 4;
  aggregates_87366961_flip(&aggregates_87366961_s, &aggregates_87366961_t);
  return aggregates_87366961_all(aggregates_87366961_s.a, aggregates_87366961_s.b, aggregates_87366961_s.c, aggregates_87366961_s.d);
}
NOINLINE uint32_t aggregates_87366961(uint8_t x) {
  uint32_t outcome = aggregates_87366961_entry(x);
  aggregates_87366961_t = (struct aggregates_87366961_S){0};
  aggregates_87366961_s = (struct aggregates_87366961_S){0};
  return outcome;
}
static const uint64_t aggregates_87366961_inputs[] = {
    2776, 0, 2,
    14, 0, 253,
    3, 0, 255,
    1051, 0, 248,
    2787, 0, 0,
    1891, 0, 128,
    899, 0, 127,
    1750, 0, 5,
    2779, 0, 1,
    11, 0, 254,
    59, 0, 247,
    302, 0, 212,
};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_11971754(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  b16_u8[3] = x;
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_11971754_inputs[] = {
    0xb65e352ec4d61aba, 29, 2, 128,
    0x3c3408eff0ff267d, 154, 0, 1,
    0x6de1865721b882dc, 126, 3, 0,
    0x7cc61724b115aac1, 113, 0, 5,
    0x95c898b608661323, 56, 3, 0,
    0xedfacc505d010e77, 231, 2, 1,
    0xa933a8b28e638201, 0, 2, 2,
    0x9ffd804dfcfdb9e1, 225, 2, 1,
    0x9b4330dd08d7bdd3, 94, 0, 1,
    0xc9916f7da2b9298f, 154, 0, 255,
    0xe0d4df637e9b78c6, 235, 0, 1,
    0x785be0a37180815b, 85, 1, 0,
};
static const uint64_t aggregates_11971754_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_11971754_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_19390373(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  b16_u8[2] = x;
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_19390373_inputs[] = {
    0xc85acfb21ee40cb1, 29, 2, 128,
    0xddc271a3a3277a63, 154, 0, 1,
    0x68e432cd36fc9686, 126, 3, 0,
    0x30db3e2b6f0d208a, 113, 0, 5,
    0x6e7d54ce42bdf713, 56, 3, 0,
    0x90a6dc427a553ba2, 231, 2, 1,
    0x2f3b55fda5105b97, 0, 2, 2,
    0x2c4cbadc08d384b8, 225, 2, 1,
    0xdda708d0b6ab3d80, 94, 0, 1,
    0xb9b66000e031b595, 154, 0, 255,
    0x3fc83bb65b1b60a2, 235, 0, 1,
    0xb2c4c7aa45f4a87d, 85, 1, 0,
};
static const uint64_t aggregates_19390373_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_19390373_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_20888371(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  p_b[0] = x;
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_20888371_inputs[] = {
    0xc85acfb21ee40cb1, 29, 2, 128,
    0xc720f323ca9ab29f, 154, 0, 1,
    0x6de1865721b882dc, 126, 3, 0,
    0x86616fb95c3a056e, 113, 0, 5,
    0x95c898b608661323, 56, 3, 0,
    0x90a6dc427a553ba2, 231, 2, 1,
    0x2f3b55fda5105b97, 0, 2, 2,
    0x2c4cbadc08d384b8, 225, 2, 1,
    0x5ec6e86a62dad724, 148, 0, 128,
    0x59de2c355c47b45f, 154, 0, 255,
    0xe40265604febbcac, 111, 1, 0,
    0x3fc83bb65b1b60a2, 235, 0, 1,
};
static const uint64_t aggregates_20888371_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_20888371_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_22544564(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[1];
  b16_u8[2] = x;
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_22544564_inputs[] = {
    0xc85acfb21ee40cb1, 29, 2, 128,
    0xddc271a3a3277a63, 154, 0, 1,
    0x68e432cd36fc9686, 126, 3, 0,
    0x30db3e2b6f0d208a, 113, 0, 5,
    0x6e7d54ce42bdf713, 56, 3, 0,
    0x90a6dc427a553ba2, 231, 2, 1,
    0x2f3b55fda5105b97, 0, 2, 2,
    0x2c4cbadc08d384b8, 225, 2, 1,
    0xdda708d0b6ab3d80, 94, 0, 1,
    0xb9b66000e031b595, 154, 0, 255,
    0x3fc83bb65b1b60a2, 235, 0, 1,
    0xb2c4c7aa45f4a87d, 85, 1, 0,
};
static const uint64_t aggregates_22544564_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_22544564_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_27032610(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[2];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_27032610_inputs[] = {
    0x5598cf3e1c3a1398, 29, 2, 128,
    0xaf949630379edfc, 154, 0, 1,
    0x7cf8533f52a90068, 126, 3, 0,
    0xc64a2eb19a55bd16, 85, 1, 0,
    0xdc774bfce14314ac, 56, 3, 0,
    0x840a93945ddbfea, 225, 2, 1,
    0xe717065f5e709486, 231, 2, 1,
    0x2440967d047fe821, 0, 2, 2,
    0xde472766a0374b28, 94, 0, 1,
    0x7759a9e40b52d86d, 235, 0, 1,
    0x79a486d7dc7621d2, 158, 3, 1,
    0x51e87e697df7bdbc, 113, 0, 5,
};
static const uint64_t aggregates_27032610_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_27032610_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_54978511(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[1];
  a16_u8[2] = x;
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_54978511_inputs[] = {
    0x2c6ded64166c95b1, 29, 2, 128,
    0xdaa1d8b6136b361b, 154, 0, 1,
    0xbe73a43a1d680d32, 126, 3, 0,
    0x33fbd718fec964d2, 113, 0, 5,
    0x8b325d57af247f25, 56, 3, 0,
    0xfdeb60716662a90, 231, 2, 1,
    0xf91089efb079d235, 0, 2, 2,
    0x65b6cbeee1a094dc, 225, 2, 1,
    0xcae3733f5841a3d0, 94, 0, 1,
    0x7d2bb60077a86129, 154, 0, 255,
    0x3fc83bb65b1b60a2, 235, 0, 1,
    0x31fca16ee205976b, 85, 1, 0,
};
static const uint64_t aggregates_54978511_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_54978511_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_61930889(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  p_b[0] = x;
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_61930889_inputs[] = {
    0x85193b2e49578931, 29, 2, 128,
    0xc720f323ca9ab29f, 154, 0, 1,
    0x6de1865721b882dc, 126, 3, 0,
    0x95c898b608661323, 56, 3, 0,
    0x9bd7e4859a645808, 94, 0, 2,
    0x252d5f6b820054a9, 231, 2, 1,
    0x5da8b6559fca22f6, 0, 2, 2,
    0x89c2dd91a49659aa, 225, 2, 1,
    0xc7d199b13eb307f7, 54, 0, 49,
    0x11ad8ff0f9a78d90, 235, 0, 1,
    0x76c553641d8ca40a, 167, 1, 0,
    0x59de2c355c47b45f, 154, 0, 255,
};
static const uint64_t aggregates_61930889_palette[] = {254, 127, 5, 255, -1, -2, -1, 3};
static const struct Array aggregates_61930889_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_62097542(uint8_t *p_b, uint8_t x) {
  a16_u8[2] = b16_u8[2];
  a16_u8[0] = b16_u8[0];
  a16_u8[3] = b16_u8[3];
  a16_u8[1] = b16_u8[1];
  return 0;
}
static const uint64_t aggregates_62097542_inputs[] = {
    0x7510590d05887fb0, 5, 0, 1,
    0xafe2157e2e59be0, 212, 1, 3,
    0x38f00d28277410c0, 236, 0, 127,
    0x141467f172495ba8, 169, 3, 0,
    0x43e7f34995b4bd3c, 126, 2, 24,
    0x7ae23ba975d2afa, 190, 2, 7,
    0x66af68c4ae844104, 11, 2, 3,
    0x5bc15fb0c3fc307b, 108, 0, 255,
    0xdd522af1ffb6c067, 177, 0, 255,
    0x9a941b8abc0efcfb, 43, 1, 6,
    0x4ed2774ab2a4146c, 196, 2, 23,
    0xee7c8bb5559059b7, 183, 2, 255,
};
static const uint64_t aggregates_62097542_palette[] = {1, 6, 6, 8, 9, -1, -1, 127};
static const struct Array aggregates_62097542_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_7926224(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = c16_u8[2];
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_7926224_inputs[] = {
    0x3d171446996f3897, 29, 2, 128,
    0x2acfd3f0dc0e5314, 154, 0, 1,
    0x829e9efb9750c919, 126, 3, 0,
    0xfc39b408885b215a, 56, 3, 0,
    0xbf680643740b3c46, 94, 0, 1,
    0x1be15d07e0fa3c4a, 225, 2, 1,
    0x1c2522c7fd6d98b0, 231, 2, 1,
    0x5cf36659a346a85f, 0, 2, 2,
    0xaddf6cf88f38810b, 235, 0, 1,
    0xd16680412484d999, 54, 0, 49,
    0x6fb68bc66a4c79de, 209, 1, 0,
    0x9955a85e7981416e, 85, 1, 0,
};
static const uint64_t aggregates_7926224_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_7926224_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {c16_u8, 16, U8, 'c'}, {0}};
#endif

// From the sketch four_copies_merged.
NOINLINE int32_t aggregates_87518992(uint8_t *p_b, uint8_t x) {
  a16_u8[3] = b16_u8[3];
  a16_u8[2] = b16_u8[2];
  a16_u8[1] = b16_u8[1];
  a16_u8[0] = b16_u8[0];
  return 0;
}
static const uint64_t aggregates_87518992_inputs[] = {
    0x6faf81e7ebf91931, 29, 2, 128,
    0x8887cc11f4bed1ff, 154, 0, 1,
    0x43e7f34995b4bd3c, 126, 3, 0,
    0x9d761e45da5a7e64, 85, 1, 0,
    0x840a93945ddbfea, 225, 2, 1,
    0xdc774bfce14314ac, 56, 3, 0,
    0xde472766a0374b28, 94, 0, 1,
    0x7b5832de0ebb1189, 231, 2, 1,
    0xcaa32997b5c00ad6, 0, 2, 2,
    0x3fc83bb65b1b60a2, 235, 0, 1,
    0x79a486d7dc7621d2, 158, 3, 1,
    0x8615e3bd1d75c8ee, 113, 0, 5,
};
static const uint64_t aggregates_87518992_palette[] = {254, 127, 5, 255, 1, -2, 1, 3};
static const struct Array aggregates_87518992_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};

#if defined ALL
// From the sketch global_and_pointer_to_its_type.
struct aggregates_32516813_S {
  uint64_t a;
  uint64_t b[2];
};
struct aggregates_32516813_Two {
  uint64_t n;
  struct aggregates_32516813_S s[2];
};
static struct aggregates_32516813_Two aggregates_32516813_g;
OPAQUE uint64_t aggregates_32516813_both(struct aggregates_32516813_S *p, struct aggregates_32516813_Two *w, int32_t i) {
  aggregates_32516813_g.s[1].b[i] = 1;
  w[0].s[1].b[1] = 2;
  return aggregates_32516813_g.s[1].b[i];
}
NOINLINE uint64_t aggregates_32516813_entry(int32_t i, int32_t k) {
  uint64_t r = aggregates_32516813_both(aggregates_32516813_g.s + k, &aggregates_32516813_g, i);
  return r;
}
NOINLINE uint64_t aggregates_32516813(int32_t i, int32_t k) {
  uint64_t outcome = aggregates_32516813_entry(i, k);
  aggregates_32516813_g = (struct aggregates_32516813_Two){0};
  return outcome;
}
static const uint64_t aggregates_32516813_inputs[] = {
    1, 0, 0, 1,
    2, 0, 1, 0,
    2, 0, 1, 1,
    1, 0, 0, 0,
};
#endif

// From the sketch global_and_pointer_to_its_type.
struct aggregates_41476065_S {
  uint16_t a;
  uint16_t b[2];
};
struct aggregates_41476065_Two {
  uint16_t n;
  struct aggregates_41476065_S s[2];
};
static struct aggregates_41476065_Two aggregates_41476065_g;
OPAQUE uint16_t aggregates_41476065_both(struct aggregates_41476065_S *p, struct aggregates_41476065_Two *w, int32_t i) {
  aggregates_41476065_g.s[i].b[i] = 1;
  p[1].b[i] = 2;
  return aggregates_41476065_g.s[i].b[i];
}
NOINLINE uint16_t aggregates_41476065_entry(int32_t i, int32_t k) {
  uint16_t r = aggregates_41476065_both(aggregates_41476065_g.s + k, &aggregates_41476065_g, i);
  return r;
}
NOINLINE uint16_t aggregates_41476065(int32_t i, int32_t k) {
  uint16_t outcome = aggregates_41476065_entry(i, k);
  aggregates_41476065_g = (struct aggregates_41476065_Two){0};
  return outcome;
}
static const uint64_t aggregates_41476065_inputs[] = {
    1, 0, 0, 0,
    2, 0, 1, 0,
};

#if defined ALL
// From the sketch global_and_pointer_to_its_type.
struct aggregates_9733156_S {
  uint64_t a;
  uint64_t b[2];
};
struct aggregates_9733156_Two {
  uint64_t n;
  struct aggregates_9733156_S s[2];
};
static struct aggregates_9733156_Two aggregates_9733156_g;
OPAQUE uint64_t aggregates_9733156_both(struct aggregates_9733156_S *p, struct aggregates_9733156_Two *w, int32_t i) {
  aggregates_9733156_g.s[1].b[i] = 1;
  w[0].s[1].b[i] = 2;
  return aggregates_9733156_g.s[1].b[i];
}
NOINLINE uint64_t aggregates_9733156_entry(int32_t i, int32_t k) {
  uint64_t r = aggregates_9733156_both(aggregates_9733156_g.s + k, &aggregates_9733156_g, i);
  return r;
}
NOINLINE uint64_t aggregates_9733156(int32_t i, int32_t k) {
  uint64_t outcome = aggregates_9733156_entry(i, k);
  aggregates_9733156_g = (struct aggregates_9733156_Two){0};
  return outcome;
}
static const uint64_t aggregates_9733156_inputs[] = {
    2, 0, 0, 1,
    2, 0, 1, 0,
    2, 0, 1, 1,
    2, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch half_swapped.
NOINLINE uint32_t aggregates_16174513(uint16_t x) {
  int32_t t = x & 255;
  int32_t t2 = t << 8;
  int32_t t3 = x >> 9;
  int32_t t4 = t2 | t3;
  uint16_t t5 = (uint16_t)t4;
  return t5;
}
static const uint64_t aggregates_16174513_inputs[] = {
    65343, 0, 32767,
    4, 0, 2048,
    0, 0, 0,
    1, 0, 512,
    543, 0, 15874,
    260, 0, 2305,
    64895, 0, 65533,
    65407, 0, 65535,
    65151, 0, 65534,
    64, 0, 32768,
    256, 0, 1,
    20224, 0, 79,
};
#endif

#if defined ALL
// From the sketch half_swapped.
NOINLINE uint32_t aggregates_17316798(uint16_t x) {
  return ((x & 127) << 8) | (x >> 8);
}
static const uint64_t aggregates_17316798_inputs[] = {
    128, 0, 32768,
    32511, 0, 65534,
    768, 0, 3,
    1, 0, 256,
    0, 0, 0,
    256, 0, 1,
    32639, 0, 32767,
    32767, 0, 65535,
    32255, 0, 65533,
    2048, 0, 8,
    28872, 0, 51440,
    28252, 0, 23662,
};
#endif

#if defined ALL
// From the sketch half_swapped.
NOINLINE uint16_t aggregates_62478603(int16_t x) {
  return ((x & 255) << 8) | (x >> 8);
}
static const uint64_t aggregates_62478603_inputs[] = {
    65535, 0, -254,
    8, 0, 2048,
    65408, 0, -32767,
    65407, 0, 32767,
    0, 0, 0,
    65449, 0, -22126,
    1280, 0, 5,
    65535, 0, -1,
    65408, 0, -32768,
    2048, 0, 8,
    18432, 0, 72,
    65151, 0, 32766,
};
#endif

#if defined ALL
// From the sketch half_swapped.
NOINLINE int16_t aggregates_62966418(uint16_t x) {
  return (uint16_t)(((x & 255) << 8) | ((x >> 8) & 255));
}
static const uint64_t aggregates_62966418_inputs[] = {
    256, 0, 1,
    1, 0, 256,
    -1, 0, 65535,
    -2872, 0, 51444,
    0, 0, 0,
    12111, 0, 20271,
    -129, 0, 32767,
    -1620, 0, 44281,
    2304, 0, 9,
    2048, 0, 8,
    6689, 0, 8474,
    -512, 0, 254,
};
#endif

#if defined ALL
// From the sketch inner_and_outer_record.
struct aggregates_28182491_In {
  uint64_t x;
  uint64_t y[2];
};
struct aggregates_28182491_Mid {
  uint64_t pad;
  struct aggregates_28182491_In in[2];
};
struct aggregates_28182491_Out {
  struct aggregates_28182491_In first;
  struct aggregates_28182491_Mid mid;
};
static struct aggregates_28182491_Out aggregates_28182491_g;
OPAQUE uint64_t aggregates_28182491_both(struct aggregates_28182491_Out *o, struct aggregates_28182491_Mid *m, struct aggregates_28182491_In *p, uint64_t *t_, int32_t i) {
  o[0].mid.in[i].x = 1;
  o[0].mid.in[i].x = 5;
  return o[0].mid.in[i].x;
}
NOINLINE uint64_t aggregates_28182491_entry(int32_t i, int32_t k) {
  uint64_t r = aggregates_28182491_both(&aggregates_28182491_g, &aggregates_28182491_g.mid, aggregates_28182491_g.mid.in + k, &aggregates_28182491_g.mid.in[k].x, k);
  return r;
}
NOINLINE uint64_t aggregates_28182491(int32_t i, int32_t k) {
  uint64_t outcome = aggregates_28182491_entry(i, k);
  aggregates_28182491_g = (struct aggregates_28182491_Out){0};
  return outcome;
}
static const uint64_t aggregates_28182491_inputs[] = {
    5, 0, 0, 1,
    5, 0, 1, 0,
    5, 0, 0, 0,
    5, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch inner_and_outer_record.
struct aggregates_3401584_In {
  int32_t x;
  int32_t y[2];
};
struct aggregates_3401584_Mid {
  int32_t pad;
  struct aggregates_3401584_In in[2];
};
struct aggregates_3401584_Out {
  struct aggregates_3401584_In first;
  struct aggregates_3401584_Mid mid;
};
static struct aggregates_3401584_Out aggregates_3401584_g;
OPAQUE int32_t aggregates_3401584_both(struct aggregates_3401584_Out *o, struct aggregates_3401584_Mid *m, struct aggregates_3401584_In *p, int32_t *t_, int32_t i) {
  m[0].in[i].x = 1;
  p[0] = o[0].first;
  return m[0].in[i].x;
}
NOINLINE int32_t aggregates_3401584_entry(int32_t i, int32_t k) {
  int32_t r = aggregates_3401584_both(&aggregates_3401584_g, &aggregates_3401584_g.mid, aggregates_3401584_g.mid.in + k, &aggregates_3401584_g.mid.in[k].x, i);
  return r;
}
NOINLINE int32_t aggregates_3401584(int32_t i, int32_t k) {
  int32_t outcome = aggregates_3401584_entry(i, k);
  aggregates_3401584_g = (struct aggregates_3401584_Out){0};
  return outcome;
}
static const uint64_t aggregates_3401584_inputs[] = {
    0, 0, 1, 1,
    1, 0, 0, 1,
    1, 0, 1, 0,
    0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch inner_and_outer_record.
struct aggregates_9574116_In {
  uint64_t x;
  uint64_t y[2];
};
struct aggregates_9574116_Mid {
  uint64_t pad;
  struct aggregates_9574116_In in[2];
};
struct aggregates_9574116_Out {
  struct aggregates_9574116_In first;
  struct aggregates_9574116_Mid mid;
};
static struct aggregates_9574116_Out aggregates_9574116_g;
OPAQUE uint64_t aggregates_9574116_both(struct aggregates_9574116_Out *o, struct aggregates_9574116_Mid *m, struct aggregates_9574116_In *p, uint64_t *t_, int32_t i) {
  aggregates_9574116_g.mid.in[1].x = 1;
  o[0].mid.in[i].x = 5;
  return aggregates_9574116_g.mid.in[1].x;
}
NOINLINE uint64_t aggregates_9574116_entry(int32_t i, int32_t k) {
  uint64_t r = aggregates_9574116_both(&aggregates_9574116_g, &aggregates_9574116_g.mid, aggregates_9574116_g.mid.in + k, &aggregates_9574116_g.mid.in[k].x, (uint32_t)i);
  return r;
}
NOINLINE uint64_t aggregates_9574116(int32_t i, int32_t k) {
  uint64_t outcome = aggregates_9574116_entry(i, k);
  aggregates_9574116_g = (struct aggregates_9574116_Out){0};
  return outcome;
}
static const uint64_t aggregates_9574116_inputs[] = {
    5, 0, 1, 0,
    1, 0, 0, 1,
    5, 0, 1, 1,
    1, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch inner_arrays_of_shifted_members.
struct aggregates_1056460_In {
  uint32_t x;
  uint32_t y;
};
struct aggregates_1056460_A {
  struct aggregates_1056460_In in[2];
  uint32_t pad;
};
struct aggregates_1056460_B {
  uint32_t pad;
  struct aggregates_1056460_In in[2];
};
union aggregates_1056460_UnionU {
  struct aggregates_1056460_A a;
  struct aggregates_1056460_B b;
};
static union aggregates_1056460_UnionU aggregates_1056460_u[2];
OPAQUE uint32_t aggregates_1056460_both(union aggregates_1056460_UnionU *p, int32_t i, int32_t j) {
  aggregates_1056460_u[i].a.in[j].y = 1;
  aggregates_1056460_u[j].b.in[j].x = 2;
  return aggregates_1056460_u[i].a.in[j].y;
}
NOINLINE uint32_t aggregates_1056460_entry(int32_t i, int32_t j) {
  uint32_t r = aggregates_1056460_both(aggregates_1056460_u, i, j);
  return r;
}
NOINLINE uint32_t aggregates_1056460(int32_t i, int32_t j) {
  uint32_t outcome = aggregates_1056460_entry(i, j);
  aggregates_1056460_u[0] = (union aggregates_1056460_UnionU){0};
  aggregates_1056460_u[1] = (union aggregates_1056460_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_1056460_inputs[] = {
    1, 0, 1, 0,
    2, 0, 1, 1,
    1, 0, 0, 1,
    2, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch inner_arrays_of_shifted_members.
struct aggregates_3462327_In {
  uint32_t x;
  uint32_t y;
};
struct aggregates_3462327_A {
  struct aggregates_3462327_In in[2];
  uint32_t pad;
};
struct aggregates_3462327_B {
  uint32_t pad;
  struct aggregates_3462327_In in[2];
};
union aggregates_3462327_UnionU {
  struct aggregates_3462327_A a;
  struct aggregates_3462327_B b;
};
static union aggregates_3462327_UnionU aggregates_3462327_u[2];
OPAQUE uint32_t aggregates_3462327_both(union aggregates_3462327_UnionU *p, int32_t i, int32_t j) {
  p[i].a.in[1].x = 1;
  p[j].b.in[0].y = 2;
  return p[i].a.in[1].x;
}
NOINLINE uint32_t aggregates_3462327_entry(int32_t i, int32_t j) {
  uint32_t r = aggregates_3462327_both(aggregates_3462327_u, i, j);
  return r;
}
NOINLINE uint32_t aggregates_3462327(int32_t i, int32_t j) {
  uint32_t outcome = aggregates_3462327_entry(i, j);
  aggregates_3462327_u[0] = (union aggregates_3462327_UnionU){0};
  aggregates_3462327_u[1] = (union aggregates_3462327_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_3462327_inputs[] = {
    2, 0, 1, 1,
    1, 0, 0, 1,
    2, 0, 0, 0,
    1, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch load_after_memset.
NOINLINE uint32_t aggregates_30501838(int32_t i, uint8_t c) {
  memset(a24_u32 + 2, c, 48);
  return a24_u32[1];
}
static const uint64_t aggregates_30501838_inputs[] = {
    0xbf23fb7bdb0a8d73, 104, 1, 48,
    0xaa86576b71c230f8, 52, 0, 0,
    0x59738a679a489616, 92, 5, 1,
    0xb48718c01ce46201, 175, 0, 127,
    0x3d09c591534dd822, 51, 2, 9,
    0x5f92a4529cb0ef06, 144, 7, 166,
    0xa96659658c849b2a, 169, 4, 167,
    0x1d9548e4e7185227, 195, 7, 0,
    0x5f8f637f70d99a1f, 154, 7, 0,
    0xe63701fca38c132a, 134, 7, 7,
    0xeeea24c7e3ede1a4, 128, 2, 0,
    0x2e4e8a67205ace22, 31, 3, 1,
};
static const uint64_t aggregates_30501838_palette[] = {128, 2305, -49, 2304, 0xffffffff80000001, 0x36024f4c, 2304, 48};
static const struct Array aggregates_30501838_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset.
NOINLINE int64_t aggregates_35888577(int32_t i, uint8_t c) {
  memset(a24_i64 + 2, 90, 96);
  return a24_i64[4];
}
static const uint64_t aggregates_35888577_inputs[] = {
    0x3c2b314c69c1ed2e, 200, 0, 176,
    0x38136c44d4e3ff4e, 111, 7, 2,
    0x7f300b81ec08bca, 61, 1, 89,
    0x35a2621a10be45, 48, 2, 15,
    0x11ac3210ca5ede97, 91, 2, 4,
    0xd68b667d1fe2594c, 67, 4, 5,
    0x12409bf33b736885, 27, 0, 255,
    0x9ec33bdac51b79cf, 166, 4, 90,
    0xfa22b60749ac3b62, 14, 0, 255,
    0x179293372a935f84, 217, 3, 127,
    0x657daf2987516668, 119, 3, 3,
    0x10b21b5f496f4e79, 172, 5, 4,
};
static const uint64_t aggregates_35888577_palette[] = {5, 90, 0x8000000000000000, 2, -3, 23, 4, 174};
static const struct Array aggregates_35888577_arrays[] = {{a24_i64, 24, I64, 'a'}, {0}};
#endif

// From the sketch load_after_memset.
NOINLINE int64_t aggregates_52955003(int32_t i, uint8_t c) {
  memset(a24_i64 + 2, 0, 23);
  return a24_i64[4];
}
static const uint64_t aggregates_52955003_inputs[] = {
    ENDIAN(0x4223a736e086def8, 0x3a4ff05d188bf528), 44, 3, 16,
    ENDIAN(0x553093a638e9f483, 0x4d1d2895e65939dd), 108, 5, 254,
    ENDIAN(0xf283ee97308ec972, 0x755cd8a81e97b046), 48, 7, 8,
    ENDIAN(0xc49864044dd6da81, 0x601d9bd594d77d47), 110, 1, 16,
    ENDIAN(0xf69cf132a042b596, 0xe30ba8122c4f6d0e), 202, 1, 5,
    ENDIAN(0x6f6ffff560c07c2, 0x5fc89241d0caa88), 83, 0, 239,
    ENDIAN(0x2a7fda381ed9689, 0x1ad86c848ee394f), 143, 0, 255,
    ENDIAN(0xfc77f0cf60893c20, 0xd8400af08dfa69cc), 0, 4, 23,
    ENDIAN(0x63b9cd06d1d6d11b, 0x550cd62e7ae05ab5), 157, 4, 255,
    ENDIAN(0xee5d3652ce72777b, 0xd6e211c57681ba0b), 133, 6, 0,
    ENDIAN(0x79ec6eba32b50afb, 0x6176d351a1c4f051), 124, 3, 254,
    ENDIAN(0x5f6956809796acf8, 0x47ee31f33fa5ef88), 176, 3, 3,
};
static const uint64_t aggregates_52955003_palette[] = {8, 0x7ffffffe, 0x64b81b9a7152bd26, 5, 15, 24, 0x8000000000000001, 8};
static const struct Array aggregates_52955003_arrays[] = {{a24_i64, 24, I64, 'a'}, {0}};

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint64_t aggregates_25509467(uint64_t *p, uint64_t *q, int32_t i, uint8_t c) {
  memset(p + i, 0, 72);
  return p[12] + 0;
}
static const uint64_t aggregates_25509467_inputs[] = {
    0xf66b2dd6eb945b06, 30, 1, 0, 4, 64,
    0xf4a3b5b837b43512, 67, 3, 0, 1, 1,
    0xe6e3a7b9128b5c1, 35, 2, 0, 0, 128,
    0x707ca38527520600, 72, 0, 2, 3, 0,
    0x1a5cd1804d92e112, 189, 0, 1, 0, 1,
    0x43fab7be46970cf3, 174, 0, 2, 2, 19,
    0x3aba523fcdbece9c, 124, 3, 3, 0, 1,
    0x2e1f04bb66e44701, 28, 0, 3, 2, 255,
    0xd741f651ffffffe1, 38, 1, 2, 2, 255,
    0x3ec562ecd94f818e, 66, 2, 0, 5, 1,
    0xe86caf94f0abb721, 161, 2, 0, 2, 255,
    0x618f8407ea57b779, 57, 3, 0, 4, 0,
};
static const uint64_t aggregates_25509467_palette[] = {5, 255, 4, 0, 0x804ab96d56ca39c0, 0, -1, -2};
static const struct Array aggregates_25509467_arrays[] = {{a32_u64, 32, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint32_t aggregates_37004919(uint32_t *p, uint32_t *q, int32_t i, uint8_t c) {
  memset(p + 2, c, 44);
  return p[4] + 0;
}
static const uint64_t aggregates_37004919_inputs[] = {
    0x722ba344ecc813dd, 168, 3, 2, 2, 0,
    0xb94d537630da2a5, 182, 2, 0, 5, 44,
    0x51822dd6f1ed75a9, 216, 2, 3, 0, 1,
    0x7b10e6daf734a766, 9, 0, 0, 4, 192,
    0x96f220bb58eee89c, 99, 0, 3, 0, 255,
    0x994aa533e83fb363, 239, 1, 1, 4, 211,
    0x8b33cdc0f5e73aa, 15, 1, 3, 2, 45,
    0x621862b5a066c1b7, 68, 0, 1, 1, 0,
    0x64ff0b6127b71e99, 118, 1, 1, 3, 0,
    0x2bcabb2419b7159e, 180, 0, 2, 1, 1,
    0x1fe42b1e6ef57242, 234, 1, 2, 2, 2,
    0x7b17c75841131cf5, 90, 3, 1, 2, 8,
};
static const uint64_t aggregates_37004919_palette[] = {127, -1, 0x80000000, 45, 0, 45, 1, -3};
static const struct Array aggregates_37004919_arrays[] = {{a32_u32, 32, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint64_t aggregates_43112568(uint64_t *p, uint64_t *q, int32_t i, uint8_t c) {
  memset(q + 2, 0, 72);
  return p[12] + 0;
}
static const uint64_t aggregates_43112568_inputs[] = {
    0x3748fbae6704e7bf, 30, 1, 0, 4, 0,
    0x536a21005c359e99, 28, 0, 3, 2, 0,
    0x37eb17f1c1508aba, 161, 2, 0, 2, 251,
    0x6fbb0a2ea77cbe23, 67, 3, 0, 1, 1,
    0x60dfe64d38df076b, 66, 2, 0, 5, 1,
    0xb70d09aaede786a5, 33, 3, 1, 4, 251,
    0x5aed5f1bfd12e7d3, 42, 3, 0, 2, 254,
    0x3c4c9fd1ffffffe1, 38, 1, 2, 2, 1,
    0xf6bac1fe692458b8, 72, 0, 2, 3, 244,
    0x1ba7e8e2ec7d1e64, 189, 0, 1, 0, 0,
    0xdbb5c61d6a90885b, 57, 3, 0, 4, 254,
    0x3623a0e68d145683, 170, 2, 0, 5, 255,
};
static const uint64_t aggregates_43112568_palette[] = {5, 255, 4, 2, 0x804ab96d56ca39c0, 0, -1, -2};
static const struct Array aggregates_43112568_arrays[] = {{a32_u64, 32, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint64_t aggregates_62529518(uint64_t *p, uint64_t *q, int32_t i, uint8_t c) {
  memset(p + 5, 0, 72);
  return p[12] + 0;
}
static const uint64_t aggregates_62529518_inputs[] = {
    0x92aa3c750890acdd, 30, 1, 0, 4, 0,
    0x536a21005c359e99, 28, 0, 3, 2, 0,
    0xab061be2eae4a622, 67, 3, 0, 1, 1,
    0x2b3b920600000000, 38, 1, 2, 2, 1,
    0x72a5fbcf3ef6de97, 72, 0, 2, 3, 244,
    0x3ec562ecd94f818e, 66, 2, 0, 5, 1,
    0x291bb611acee0f2e, 189, 0, 1, 0, 0,
    0x1c043313bc6ea061, 161, 2, 0, 2, 227,
    0xeab91f8681b2237b, 57, 3, 0, 4, 251,
    0xdef57d697a643e5, 33, 3, 1, 4, 251,
    0x963934e50370e84f, 170, 2, 0, 5, 255,
    0xc108582779b0ce52, 42, 3, 0, 2, 254,
};
static const uint64_t aggregates_62529518_palette[] = {5, 255, 4, 5, 0x804ab96d56ca39c0, 0, -1, -2};
static const struct Array aggregates_62529518_arrays[] = {{a32_u64, 32, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint64_t aggregates_71813601(uint64_t *p, uint64_t *q, int32_t i, uint8_t c) {
  memset(p + 2, 0, 72);
  return p[12] + 0;
}
static const uint64_t aggregates_71813601_inputs[] = {
    0x228966c285c9cd56, 30, 1, 0, 4, 0,
    0x2e1f04bb66e44701, 28, 0, 3, 2, 0,
    0xe86caf94f0abb721, 161, 2, 0, 2, 251,
    0x50ca09ee2230bdf1, 67, 3, 0, 1, 1,
    0x139e381c89c69041, 72, 0, 2, 3, 244,
    0xc5b065be02506491, 66, 2, 0, 5, 1,
    0xdc3bd2ff7aeb49a9, 33, 3, 1, 4, 251,
    0xd741f651ffffffe1, 38, 1, 2, 2, 1,
    0xc1e3f509092d40e4, 189, 0, 1, 0, 0,
    0x109648681226e732, 57, 3, 0, 4, 254,
    0xd5205653f4080583, 170, 2, 0, 5, 255,
    0xc7a9e55adc2e1fdf, 42, 3, 0, 2, 254,
};
static const uint64_t aggregates_71813601_palette[] = {5, 255, 4, 2, 0x804ab96d56ca39c0, 0, -1, -2};
static const struct Array aggregates_71813601_arrays[] = {{a32_u64, 32, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_after_memset_through_pointer.
NOINLINE uint64_t aggregates_8699132(uint64_t *p, uint64_t *q, int32_t i, uint8_t c) {
  memset(p + 2, 0, 71);
  return p[12] + 0;
}
static const uint64_t aggregates_8699132_inputs[] = {
    ENDIAN(0x689f84a29c9cd56, 0x5bb9ef3bb74e3352), 30, 1, 0, 4, 0,
    ENDIAN(0x2e1f04bb66e44701, 0x3e588c5ae2d70a0), 28, 0, 3, 2, 0,
    ENDIAN(0xe86caf94f0abb721, 0xba5945a20cd65a98), 161, 2, 0, 2, 251,
    ENDIAN(0x50ca09ee2230bdf1, 0x677322feafc26de5), 67, 3, 0, 1, 1,
    ENDIAN(0x6d3af22e5bc69041, 0x6b194bbc2d29ecb3), 72, 0, 2, 3, 244,
    ENDIAN(0x37008d0141506491, 0xda5a2ffed9a47d05), 66, 2, 0, 5, 1,
    ENDIAN(0xbe7cda907deb49a9, 0xf5834456752a02b2), 33, 3, 1, 4, 251,
    ENDIAN(0x9099e1d798ffffe1, 0xfcab157257eb857a), 38, 1, 2, 2, 1,
    ENDIAN(0xc1e3f509092d40e4, 0xb95ea859c9628b39), 189, 0, 1, 0, 0,
    0x109648681226e732, 57, 3, 0, 4, 254,
    ENDIAN(0xe335a80f74080583, 0x4690e02914029ec3), 170, 2, 0, 5, 255,
    ENDIAN(0x53691cdcc32e1fdf, 0xaedd803ebfea66dd), 42, 3, 0, 2, 254,
};
static const uint64_t aggregates_8699132_palette[] = {5, 255, 4, 2, 0x804ab96d56ca39c0, 0, -1, -2};
static const struct Array aggregates_8699132_arrays[] = {{a32_u64, 32, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_from_address_chosen_before_a_store.
OPAQUE int32_t aggregates_60939996_bump(void) {
  g_i32 ^= 1;
  h_i32 ^= 2;
  return 0;
}
NOINLINE int32_t aggregates_60939996(int32_t x, int32_t y, bool c) {
  int32_t a = x;
  int32_t b = y;
  int32_t *p = c ? &g_i32 : &h_i32;
  g_i32 = 7;
  return y;
}
static const uint64_t aggregates_60939996_inputs[] = {
    0x3a801351a268aad0, 23, 1, -1, 1,
    0xf6839de17559f06b, 152, 2, 4, 0,
    0x9881d6b90be14bbd, 13, 3, 0xffffffff80000001, 0,
    0x8d49157a19842323, 223, 0x7fffffff, 1, 1,
    0x8d49139999841f62, 157, -3, 0xffffffff80000000, 1,
    0x3a8015322268aad0, 205, 0xffffffff80000000, 0x7fffffff, 1,
    0x3a801351a268b9d4, 21, 8, 3, 1,
    0xa67ee521b16d9d9f, 141, 2, 0, 1,
    0xc08434f96dd42100, 230, 7, -224, 1,
    0x3e414f152268aad0, 97, -1, -1, 1,
    0x3a801351a268b613, 29, 0, 2, 0,
    0x480aa699ae63e8c, 193, 6, 2, 1,
};
static const uint64_t aggregates_60939996_palette[] = {3, 6, 2, 0, 0x80000000, 1, 7, 0x5274c519};
static const struct Array aggregates_60939996_arrays[] = {{&g_i32, 1, I32, 'g'}, {&h_i32, 1, I32, 'h'}, {0}};
#endif

// From the sketch load_from_address_chosen_before_a_store.
OPAQUE int32_t aggregates_76335590_bump(void) {
  g_i64 ^= 1;
  h_i64 ^= 2;
  return 0;
}
NOINLINE int64_t aggregates_76335590(int64_t x, int64_t y, bool c) {
  int64_t a = x;
  int64_t b = y;
  int64_t *p = c ? &a : &b;
  return p[0];
}
static const uint64_t aggregates_76335590_inputs[] = {
    0x68cc7958fffffc3f, 231, 0x7fffffffffffffff, 0, 1,
    0xec2497ce2e67110f, 221, 3, 1, 0,
    0x49637b1b76cfbf6, 60, 0x8000000000000001, -3, 1,
    -1922, 188, -2, 0x8000000000000000, 1,
    0x76124be717338e29, 41, 2, 3, 1,
    0x40a9faf78d398820, 170, 0, -2, 1,
    0x5d1768a967f12f60, 1, 9, 0x7fffffffffffffff, 1,
    0xb74519bf8235a9a0, 38, 0x8000000000000000, 0, 1,
    0xba4f87f7f87d84b8, 183, -1, 0, 1,
    0x81ad04a85bd9d709, 41, 0x7fffffffffffffff, 0x4beed880116300e2, 0,
    0x8a137a17082e9017, 117, 0x7ffffffffffffffe, 0xabb09de3c0442b7f, 1,
    0x240f4446c54abbbb, 94, 0xea53128ee33638bb, 0x7fffffffffffffff, 1,
};
static const uint64_t aggregates_76335590_palette[] = {0xda05882f204a6aa0, 5, -1, 0x7fffffffffffffff, 9, 0x7fffffffffffffff, 0xfc8f23199d021d6c, 0};
static const struct Array aggregates_76335590_arrays[] = {{&g_i64, 1, I64, 'g'}, {&h_i64, 1, I64, 'h'}, {0}};

#if defined ALL
// From the sketch load_from_address_chosen_twice.
INLINE int32_t * aggregates_18479932_less(int32_t *p, int32_t *q) {
  if (p[0] < q[0])
    return p;
  return q;
}
NOINLINE int32_t aggregates_18479932(int32_t x, int32_t y, int32_t z, bool c) {
  int32_t a = x;
  int32_t b = y;
  int32_t d = z;
  int32_t *p = aggregates_18479932_less(&a, &b);
  int32_t first = p[0];
  a = 5;
  int32_t *q = c ? p : &d;
  int32_t t = q[0] ^ first;
  return t;
}
static const uint64_t aggregates_18479932_inputs[] = {
    6, 0, 3, 159, 159, 1,
    -3, 0, 4, -1, 2, 0,
    0, 0, 0x7fffffff, 0x7fffffff, -160, 1,
    1, 0, -1, 0xffffffff80000000, 0xffffffff80000001, 0,
    0xffffffff80000000, 0, 0, 1, 0xffffffff80000000, 0,
    -156, 0, -159, 0, 5, 0,
    0xffffffff80000003, 0, 0xffffffff80000006, 2, 0x7fffffff, 1,
    4, 0, 1, 16383, 1, 1,
    161, 0, 0x7ffffffe, 161, 0, 0,
    0xffffffff80000005, 0, 0xffffffff80000000, 0xffffffff80000009, 160, 1,
    0, 0, 0, 0xffffffff80000004, -160, 1,
    0, 0, -1, 0, -1, 0,
};
#endif

#if defined ALL
// From the sketch load_from_address_chosen_twice.
INLINE int64_t * aggregates_56262022_less(int64_t *p, int64_t *q) {
  if (p[0] < q[0])
    return p;
  return q;
}
NOINLINE int64_t aggregates_56262022(int64_t x, int64_t y, int64_t z, bool c) {
  int64_t a = x;
  int64_t b = y;
  int64_t d = z;
  int64_t *p = aggregates_56262022_less(&a, &b);
  int64_t first = p[0];
  int64_t *q = c ? p : &d;
  return q[0] ^ first;
}
static const uint64_t aggregates_56262022_inputs[] = {
    0, 0, 0x8000000000000000, 0, 6, 1,
    1, 0, 8, 1, 0, 0,
    0xff00000000000001, 0, 7, 0xff00000000000000, 1, 0,
    0, 0, 0, 7, 0xffffffffffffff, 1,
    0x8000000080000008, 0, 8, 0x100000000000000, 0x8000000080000000, 0,
    0, 0, 1, -3, 0x74bb35faf1f15122, 1,
    0xff00000000000000, 0, -1, 0, 0xffffffffffffff, 0,
    0x3e5ef11084285984, 0, 0x800000007ffffffe, 0x8000000000000000, 0xbe5ef11084285984, 0,
    0, 0, 0x100000000000001, 0x7fffffffffffffff, 0x100000000000000, 1,
    0, 0, 0x100000000000000, -1, 0x7fffffffffffffff, 1,
    0, 0, 0x7ffffffffffffffe, 0x7ffffffffffffffe, 0x8000000000000001, 1,
    0, 0, 0xffffffff80000007, 0xffffffffffffff, 0x8000000000000000, 1,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch load_from_chosen_address.
NOINLINE double aggregates_13244588(double *q, double x, bool c, bool e) {
  double *p;
  if (c) {
    p = &g_double;
  } else {
    p = a4_double + 1;
  }
  g_double = x;
  return p[0];
}
static double aggregates_13244588_argument1[] = {128.0, (double)-INFINITY, -0x1p-1074, -0.0, (double)NAN, (double)INFINITY, 0x1000001p-24, 0.0, 0x10000000000001p-52, 1.0, 0x1p-1074, -2147483648.0};
static const uint64_t aggregates_13244588_inputs[] = {
    0x5d17c398bfb00000, 233, 1, 0, 0, 0,
    0xfa303d5d74820000, 136, 3, 1, 1, 1,
    0x97efcadab4b58c3a, 117, 0, 2, 1, 0,
    0x8054f35de0e00000, 155, 3, 3, 1, 1,
    0x26ec05894e0d8c3a, 227, 3, 4, 1, 1,
    0x98cfabea34a80000, 117, 0, 5, 1, 0,
    0x4d8e311b99500000, 155, 3, 6, 1, 1,
    0x36d23cbcfc120000, 136, 3, 7, 1, 1,
    0x6febdfcf067d8c3a, 227, 3, 8, 1, 1,
    0x400cb59a8e300000, 27, 1, 9, 1, 1,
    0xa26202b1aa258c3a, 100, 0, 10, 1, 1,
    0xab8f9d352fd14000, 216, 1, 11, 1, 0,
};
static const uint64_t aggregates_13244588_palette[] = {5, 16, 0, 9, -3, -1, -1, 7};
static const struct Array aggregates_13244588_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {&g_double, 1, DOUBLE, 'g'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch load_from_chosen_address.
NOINLINE double aggregates_31768470(double *q, double x, bool c, bool e) {
  double *p;
  if ((uint32_t)c) {
    p = &g_double;
    a4_double[3] = 1;
  } else {
    p = &h_double;
  }
  return p[0];
}
static double aggregates_31768470_argument1[] = {16777216.0, 0x1e625635198eddp-48, -1.0, 3.0, 3.0, 3.0, 0xfffffd000009p-48, 0x1e625635198eddp-47, -2.0, 16777216.0, (double)INFINITY, -0.0};
static const uint64_t aggregates_31768470_inputs[] = {
    0xc1750e8327580000, 111, 0, 0, 1, 1,
    0xabaff95777364000, 133, 3, 1, 0, 1,
    0xf3cb0cf653c80000, 185, 3, 2, 1, 0,
    0xb2a89b79e4580000, 146, 3, 3, 1, 1,
    0x75fb919895fd0000, 232, 0, 4, 0, 1,
    0x673c04e4296a8000, 40, 1, 5, 1, 1,
    0xb2122d64d4964000, 127, 1, 6, 1, 1,
    0xaf8aaf8b04550000, 60, 2, 7, 0, 1,
    0x82d77873041e0000, 34, 0, 8, 0, 0,
    0xb4b3de1a86200000, 21, 2, 9, 1, 0,
    0xabaff95777364000, 133, 3, 10, 0, 1,
    0xabaff95777364000, 133, 3, 11, 0, 1,
};
static const uint64_t aggregates_31768470_palette[] = {3, 1, -127, 247, 4, 9, 196, -1};
static const struct Array aggregates_31768470_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {&g_double, 1, DOUBLE, 'g'}, {&h_double, 1, DOUBLE, 'h'}, {0}};
#endif

#if defined ALL
// From the sketch load_partly_redundant.
NOINLINE uint8_t aggregates_48764511(uint8_t *p, uint8_t *q, int32_t i, int32_t j, bool c) {
  uint8_t r = 0;
  int32_t k = j;
  if (c) {
    r = p[i];
    k = i;
  }
  q[1] = 2;
  return r ^ (p[k] + 1);
}
static const uint64_t aggregates_48764511_inputs[] = {
    0x6e79dab71e0a6c65, 227, 1, 2, 1, 1, 1,
    0xc7c67609df9b904f, 110, 1, 1, 3, 2, 1,
    0x2614f712b6e4fbaa, 200, 3, 2, 0, 3, 1,
    0x23889aa22343b5fc, 95, 1, 0, 2, 2, 1,
    0xb8fb794fc24b0216, 96, 0, 2, 0, 0, 1,
    0x972efd76b5abe17e, 105, 3, 1, 3, 1, 1,
    0xb4b568251f20580f, 194, 0, 2, 0, 3, 1,
    0x84b7dcdf0737f6e, 205, 2, 2, 0, 3, 0,
    0x84b7dcdf0737fea, 205, 2, 2, 0, 3, 1,
    0x2909dee45899e966, 82, 1, 1, 0, 1, 1,
    0x6851704926790b1e, 139, 1, 2, 1, 1, 1,
    0x8ad10427ebe1e63, 219, 1, 3, 3, 2, 1,
};
static const uint64_t aggregates_48764511_palette[] = {8, 0x330c0ec3, 2, 2, 6, 0, 0x7fffffff, 1};
static const struct Array aggregates_48764511_arrays[] = {{a12_u8, 12, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_partly_redundant.
NOINLINE int16_t aggregates_52417148(int16_t *p, int16_t *q, int32_t i, int32_t j, bool c) {
  int16_t r = 0;
  int32_t k = j;
  if (c) {
    r = p[i];
    k = i;
    q[0] = 1;
  }
  return r ^ (p[k] + 1);
}
static const uint64_t aggregates_52417148_inputs[] = {
    0x7b97031702121e09, 53, 1, 0, 1, 1, 1,
    0xb80f98730bacf6f0, 64, 1, 1, 0, 2, 1,
    0xfbec364af5034167, 219, 2, 2, 2, 0, 1,
    0xf75128e75656a7c0, 206, 2, 1, 3, 3, 1,
    0xe210d547a4f29e2d, 78, 3, 0, 1, 2, 1,
    0x60836d45ebbf6d39, 174, 2, 2, 2, 1, 0,
    0xf07ce57e7aaef25b, 0, 3, 3, 0, 0, 1,
    0xc3dda6c0601346fd, 92, 0, 3, 2, 0, 1,
    0x90bc160292169bfd, 183, 2, 0, 3, 1, 1,
    0x955b115ad2adc7b2, 33, 0, 3, 3, 2, 1,
    0x9f413d8b15373ab6, 128, 3, 0, 2, 0, 0,
    0xba32f5ef9259cf32, 84, 0, 1, 1, 0, 1,
};
static const uint64_t aggregates_52417148_palette[] = {0, -1, -3, 32767, -1, 7, 9, 32767};
static const struct Array aggregates_52417148_arrays[] = {{a12_i16, 12, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_partly_redundant.
NOINLINE int16_t aggregates_67820102(int16_t *p, int16_t *q, int32_t i, int32_t j, bool c) {
  int16_t r = 0;
  int32_t k = j;
  if (c) {
    r = p[i];
    k = i;
  }
  return r ^ (p[k] + 1);
}
static const uint64_t aggregates_67820102_inputs[] = {
    0x5fe4bfa6279a2d2f, 164, 1, 2, 2, 0, 1,
    0xdd49195c80a52b33, 48, 1, 1, 3, 2, 1,
    31, 224, 1, 2, 1, 1, 1,
    0xb34a86db94530724, 54, 2, 2, 0, 0, 1,
    0x97b964b6680afb23, 206, 0, 0, 3, 0, 1,
    0x8755e3566f3891b3, 228, 0, 2, 2, 3, 1,
    0xb34a86db944ec96a, 54, 2, 2, 0, 0, 0,
    0x97b964b6680afb42, 206, 0, 0, 3, 0, 0,
    0x43546081e96f28e, 115, 1, 3, 2, 0, 1,
    0x9b8be7492f1fd55a, 189, 1, 0, 0, 0, 0,
    0x57a7d90cdfc5487d, 160, 1, 2, 0, 1, 0,
    0xaebf15dc35ebf5ab, 156, 2, 2, 0, 0, 1,
};
static const uint64_t aggregates_67820102_palette[] = {-2, 1, 0x7fffffff, 1, 0, 0, 2, 0x7ffffffe};
static const struct Array aggregates_67820102_arrays[] = {{a12_i16, 12, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_partly_redundant.
NOINLINE int16_t aggregates_76301129(int16_t *p, int16_t *q, int32_t i, int32_t j, bool c) {
  int16_t r = 0;
  int32_t k = j;
  if (c) {
    r = p[i];
    k = i;
  } else {
    STORE(uint8_t, p + j, 6);
  }
  return r ^ (p[i] + 1);
}
static const uint64_t aggregates_76301129_inputs[] = {
    ENDIAN(0xd73661290e7a6bca, 0x7a3cea924974c948), 77, 3, 1, 2, 3, 0,
    0x4cd421c2e9361e5f, 144, 3, 2, 3, 2, 1,
    0xa235886152015cae, 171, 2, 0, 1, 1, 1,
    0xdd49195c80a52b33, 48, 2, 3, 0, 2, 1,
    0x5b0a44797e41e5cc, 139, 2, 3, 0, 3, 1,
    0xbd4ec9e8e7e9b61c, 181, 0, 2, 0, 3, 1,
    0x4bdd509f1dbf93c8, 64, 3, 0, 0, 0, 1,
    0xc8ef1db88c53386a, 87, 2, 3, 2, 1, 1,
    0x686a0c556764e2da, 44, 2, 0, 1, 0, 1,
    ENDIAN(0xe07fbe8a60d90870, 0x8653b596fb54e48b), 153, 2, 1, 3, 1, 0,
    ENDIAN(0x20148abe0b4ff3f1, 0x462fb9b02c1cb0ae), 43, 3, 3, 0, 1, 0,
    ENDIAN(0x802807a57a630389, 0x2807a57a63036a1f), 80, 0, 2, 1, 2, 0,
};
static const uint64_t aggregates_76301129_palette[] = {46430, 1, 1, 0, -1, 0, -32768, 1};
static const struct Array aggregates_76301129_arrays[] = {{a12_i16, 12, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_partly_redundant_at_another_type.
NOINLINE int32_t aggregates_34393311(uint8_t x, bool c) {
  if (c) {
    STORE(int32_t, a16_u8, x);
  } else {
    STORE(int32_t, a16_u8, 1);
  }
  uint32_t r = LOAD(uint32_t, a16_u8);
  return (r > 1) + (r > 100) + (r == 0);
}
static const uint64_t aggregates_34393311_inputs[] = {
    ENDIAN(0xdec300bde7304cf5, 0x3c4bff785ea4a22d), 37, 100, 1,
    ENDIAN(0x7a3d1e104939cf7d, 0x47f95e0d07dc40fb), 69, 200, 0,
    ENDIAN(0x77c29c1008c57ca, 0xf5ffe682e45b644c), 55, 255, 1,
    0x9923c9e54a77abff, 92, 0, 1,
    ENDIAN(0xfe815bd7a85a9f26, 0x29c69a8ede7165dc), 126, 101, 1,
    ENDIAN(0x145da42231094ab4, 0xcf6fa1971ff1f524), 225, 200, 1,
    ENDIAN(0x135f10bb75228e89, 0xe11b50b833c50007), 20, 1, 1,
    ENDIAN(0x8290b446e51a7b70, 0x92f472a977b0c8f2), 126, 127, 1,
    ENDIAN(0x36b2a77da1fc6ccf, 0x14d2a5dcf3352bcf), 177, 128, 1,
    ENDIAN(0xd4bc7d348b478eca, 0x5d8abaa638d2aab8), 219, 201, 1,
    ENDIAN(0xdd5fa7d36da01721, 0x78d827cceae4fa1d), 20, 2, 1,
    ENDIAN(0x4c51f1ba14988fe4, 0xac36ef07f31e8c3c), 228, 212, 1,
};
static const uint64_t aggregates_34393311_palette[] = {199, 2, 8, -100, 99, -2, 1, 200};
static const struct Array aggregates_34393311_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_past_an_equal_store.
NOINLINE uint64_t aggregates_15163216(uint8_t *p, uint8_t *q, uint64_t x) {
  STORE(uint64_t, p, (uint8_t)x);
  uint64_t t = x + 1;
  STORE(uint64_t, q, t);
  return LOAD(uint64_t, p);
}
static const uint64_t aggregates_15163216_inputs[] = {
    ENDIAN(0x6fd29c566bdd2d97, 0x60f20f601ba6a545), 197, 1, 1, 0xcb60879984ed25d,
    0x850bba7620165cf4, 187, 2, 2, -1,
    ENDIAN(0x3a8d9b6d9f8707fa, 0xb2a3a4ba76fab560), 29, 2, 2, 2,
    ENDIAN(0x1f775b6b12549cc8, 0x7f3537a71b69ed26), 205, 3, 3, 0,
    0x8b9ed528dc3788ad, 197, 1, 1, -2,
    ENDIAN(0x79e780d1acc1c779, 0xa7357db80f9b3857), 187, 2, 2, -3,
    ENDIAN(0x96990bd47b769c1c, 0xcfcaca33c7d618fa), 0, 1, 2, 1,
    ENDIAN(0xc5049fb6d0072d21, 0x5bc402d5e66ce26f), 212, 0, 1, 128,
    ENDIAN(0x8aa97cab1d6016a8, 0x7404dbcb141cf0f6), 62, 0, 1, 0,
    ENDIAN(0xcf210d256dce5924, 0xc49c2e85497b7148), 116, 0, 3, 1,
    ENDIAN(0x64faaccd631f1f48, 0x100230cec81da01a), 203, 3, 1, 2,
    ENDIAN(0xd92d895f28f711d3, 0xadf7eb3ba6bb9e89), 1, 2, 3, 1,
};
static const uint64_t aggregates_15163216_palette[] = {1, 1, 5, 2, 0, 255, 2, 128};
static const struct Array aggregates_15163216_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_past_an_equal_store.
NOINLINE uint64_t aggregates_38019913(uint8_t *p, uint8_t *q, uint64_t x) {
  STORE(uint64_t, p, x);
  STORE(uint64_t, q, x);
  return LOAD(uint64_t, p);
}
static const uint64_t aggregates_38019913_inputs[] = {
    ENDIAN(0x4b9349dcaa8fa2c6, 0xaf6e6514bc55f584), 9, 1, 0, 5,
    ENDIAN(0x96e737e618c16810, 0x1a5b03f7271aa9c0), 184, 1, 3, 10,
    ENDIAN(0x6ef7e927edec662c, 0xd47a53b4c4eaf390), 40, 1, 2, -10,
    ENDIAN(0x1d4b56db9b8c24b3, 0x764ce3aa2ed3b5b3), 109, 2, 2, 0x7fffffffffffffff,
    0xab39d1d68a17d47b, 206, 2, 1, -1,
    ENDIAN(0xde8cfe68df15d4e0, 0x5399840953c53038), 137, 2, 3, 1,
    ENDIAN(0x5b727b333f83ef87, 0x9d6c7c9d3a8383bb), 64, 1, 1, 0xe1e4869c24cd5d97,
    0xeb446faf6aacc6c3, 138, 1, 3, 0,
    ENDIAN(0x197068edaa324416, 0x2e57b09231107296), 183, 3, 1, 0x8000000000000000,
    ENDIAN(0x74877adf53e890dd, 0xd60714bf131361ff), 32, 1, 1, 7,
    ENDIAN(0x5344299605d2317, 0x21805467f80f9bfd), 125, 3, 0, 1,
    ENDIAN(0x5cdbd13a9a041fb9, 0x270887a4f760184f), 87, 3, 2, 1,
};
static const uint64_t aggregates_38019913_palette[] = {254, 0x7cac3f33722b7489, 255, 29, 10, 12, 3, 7};
static const struct Array aggregates_38019913_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_past_an_equal_store.
NOINLINE uint16_t aggregates_86936947(uint8_t *p, uint8_t *q, uint16_t x) {
  STORE(uint16_t, p, x);
  STORE(uint8_t, q, x);
  return LOAD(uint16_t, p);
}
static const uint64_t aggregates_86936947_inputs[] = {
    ENDIAN(0x5ebdc17623af3d98, 0x9e4525495fe88d98), 215, 1, 3, 32767,
    ENDIAN(0x62f1162b62985ee3, 0xf907e5cb32251d0e), 37, 1, 1, 29,
    0x90c32330706b8f6c, 203, 3, 0, 0,
    ENDIAN(0x6932ca8bc853bb34, 0xf1f98d7b9e13266c), 6, 0, 2, 4,
    ENDIAN(0x5bdbc3ab75915313, 0x777170d99ec56f3), 203, 1, 0, 65506,
    0xf0dc66e628413b4d, 96, 1, 2, 65535,
    ENDIAN(0xddb1bc02644f5db9, 0x9e2a582f28160db9), 233, 1, 3, 32768,
    ENDIAN(0xe3d222ec9e119c3e, 0x625131b4448a0ede), 146, 1, 3, 1,
    ENDIAN(0xd6d3d8916519703, 0x2ce2dd3ae717fb9b), 190, 0, 2, 34137,
    ENDIAN(0xea0caa79385334d7, 0xa575d2fd6e8aae02), 76, 1, 2, 3,
    ENDIAN(0x536f15d66610117e, 0xedbca38f5526274e), 174, 2, 0, 29,
    0x3cadcaf84f73e96, 123, 3, 3, 0,
};
static const uint64_t aggregates_86936947_palette[] = {29, -30, -30, 127, 128, 29, 31, 31};
static const struct Array aggregates_86936947_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch load_past_an_equal_store_in_a_union.
struct aggregates_21469682_PackedA {
  uint32_t v;
  uint8_t pad;
} __attribute__((packed));
struct aggregates_21469682_PackedB {
  uint8_t pad;
  uint32_t v;
} __attribute__((packed));
union aggregates_21469682_UnionU {
  struct aggregates_21469682_PackedA a;
  struct aggregates_21469682_PackedB b;
};
static union aggregates_21469682_UnionU aggregates_21469682_g;
static union aggregates_21469682_UnionU aggregates_21469682_h;
OPAQUE uint32_t aggregates_21469682_twice(union aggregates_21469682_UnionU *p, union aggregates_21469682_UnionU *q, uint32_t x) {
  p[0].a.v = x;
  q[0].a.v = x;
  return p[0].a.v;
}
NOINLINE uint32_t aggregates_21469682_entry(uint32_t x, bool same) {
  uint32_t r = aggregates_21469682_twice(&aggregates_21469682_g, same ? &aggregates_21469682_g : &aggregates_21469682_h, x);
  return r;
}
NOINLINE uint32_t aggregates_21469682(uint32_t x, bool same) {
  uint32_t outcome = aggregates_21469682_entry(x, same);
  aggregates_21469682_g = (union aggregates_21469682_UnionU){0};
  aggregates_21469682_h = (union aggregates_21469682_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_21469682_inputs[] = {
    1, 0, 1, 1,
    0, 0, 0, 0,
    7, 0, 7, 1,
    0x7fffffff, 0, 0x7fffffff, 1,
    0xb3455f4c, 0, 0xb3455f4c, 1,
    0x7e3d1932, 0, 0x7e3d1932, 0,
    0x80000000, 0, 0x80000000, 1,
    0x80000001, 0, 0x80000001, 1,
    0xffffffff, 0, 0xffffffff, 0,
    0xfffffffe, 0, 0xfffffffe, 0,
    0xb82014de, 0, 0xb82014de, 1,
    0, 0, 0, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch load_past_an_equal_store_in_a_union.
struct aggregates_71959624_PackedA {
  uint16_t v;
  uint8_t pad;
} __attribute__((packed));
struct aggregates_71959624_PackedB {
  uint8_t pad;
  uint16_t v;
} __attribute__((packed));
union aggregates_71959624_UnionU {
  struct aggregates_71959624_PackedA a;
  struct aggregates_71959624_PackedB b;
};
static union aggregates_71959624_UnionU aggregates_71959624_g;
static union aggregates_71959624_UnionU aggregates_71959624_h;
OPAQUE uint16_t aggregates_71959624_twice(union aggregates_71959624_UnionU *p, union aggregates_71959624_UnionU *q, uint16_t x) {
  p[0].a.v = x;
  q[0].b.v = x;
  return p[0].a.v;
}
NOINLINE uint16_t aggregates_71959624_entry(uint16_t x, bool same) {
  uint16_t r = aggregates_71959624_twice(&aggregates_71959624_g, same ? &aggregates_71959624_g : &aggregates_71959624_h, x);
  return r;
}
NOINLINE uint16_t aggregates_71959624(uint16_t x, bool same) {
  uint16_t outcome = aggregates_71959624_entry(x, same);
  aggregates_71959624_g = (union aggregates_71959624_UnionU){0};
  aggregates_71959624_h = (union aggregates_71959624_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_71959624_inputs[] = {
    65534, 0, 65534, 0,
    ENDIAN(65535, 32639), 0, 32767, 1,
    512, 0, 512, 0,
    0, 0, 0, 1,
    511, 0, 511, 0,
    1, 0, 1, 0,
    ENDIAN(44461, 60395), 0, 60333, 1,
    65535, 0, 65535, 1,
    ENDIAN(0, 32896), 0, 32768, 1,
    ENDIAN(1028, 0), 0, 4, 1,
    ENDIAN(0, 514), 0, 512, 1,
    ENDIAN(65535, 257), 0, 511, 1,
};
#endif

#if defined ALL
// From the sketch load_sunk_into_a_branch.
NOINLINE uint32_t aggregates_11611093(uint32_t *p, uint32_t *q, int32_t n, bool c) {
  uint32_t v = p[0];
  q[0] = 1;
  if (c)
    return v;
  a16_u32[9] = 4;
  return 0;
}
static const uint64_t aggregates_11611093_inputs[] = {
    0x17dcce036fabe627, 207, 1, 0, 1, 0,
    0xb2feae75cb99ec9b, 235, 3, 3, 2, 1,
    0x3fe746827deabe0e, 76, 0, 1, 1, 1,
    0x871d5455994e572b, 234, 0, 0, 3, 1,
    0x378196fdc8dfd830, 159, 1, 0, 3, 1,
    0x813e22221874a83, 107, 2, 0, 1, 1,
    0xaeb553d0a62d5755, 68, 0, 3, 3, 1,
    0xa79edf176aeec5a1, 4, 1, 0, 0, 1,
    0xdfdfd18374100a3, 87, 2, 0, 2, 0,
    0x173dff9e220d356c, 137, 3, 0, 2, 1,
    0xa209f9e43fbb281b, 143, 2, 0, 0, 1,
    0xdd0ef045d8194245, 162, 0, 0, 3, 0,
};
static const uint64_t aggregates_11611093_palette[] = {1, 1, 8, -1, 0x8fa7e930, 0x219a8c74, 6, 144};
static const struct Array aggregates_11611093_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_sunk_into_a_branch.
NOINLINE uint8_t aggregates_11753178(uint8_t *p, uint8_t *q, int32_t n, bool c) {
  uint8_t v = p[0];
  if (c) {
    q[0] = 3;
    return v;
  }
  a16_u8[9] = 4;
  return 0;
}
static const uint64_t aggregates_11753178_inputs[] = {
    0x6abab2b2697a9677, 50, 3, 3, 3, 1,
    0x84b8b912f124bdc4, 101, 2, 3, 0, 0,
    0xa8eb15d604cc68d0, 213, 1, 2, 3, 1,
    0xf8d241f05c4af9ba, 63, 2, 1, 0, 1,
    0x5c261eb05fee8419, 132, 0, 1, 3, 1,
    0xf004166220333cb, 94, 2, 3, 1, 1,
    0x362ac5612dff06b8, 36, 0, 2, 0, 1,
    0x48c0f57b3f77efd2, 231, 0, 3, 1, 1,
    0x1ed2a0df4b7ee0e0, 55, 2, 0, 2, 1,
    0xe8ddd0652764ebc2, 66, 2, 2, 2, 1,
    0x338979fd3c9197bb, 76, 3, 0, 1, 1,
    0x78a6550b0c89ed20, 177, 3, 2, 0, 1,
};
static const uint64_t aggregates_11753178_palette[] = {-2, 3, -2, -2, 0, 7, 0x8076d485, 1};
static const struct Array aggregates_11753178_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_sunk_into_a_branch.
NOINLINE int64_t aggregates_25408623(int64_t *p, int64_t *q, int32_t n, bool c) {
  int64_t v = p[0];
  if (c)
    return v;
  a16_i64[9] = 4;
  return 0;
}
static const uint64_t aggregates_25408623_inputs[] = {
    0x98df9d16b0041e20, 196, 1, 1, 3, 0,
    0x50f842731591d2b, 109, 3, 2, 1, 1,
    0x5b5b5d7b90253897, 152, 2, 0, 3, 1,
    0x3dd15da0ea51ee6a, 55, 3, 2, 3, 1,
    0x3e3e08d822dcc9e, 179, 3, 2, 0, 1,
    0x850f842731591c90, 109, 1, 0, 3, 1,
    0xdd9e47ff72713d28, 4, 1, 2, 3, 1,
    0x5b1ef708373ff6f4, 59, 1, 1, 1, 0,
    0xbf348ddee792b434, 46, 1, 3, 0, 1,
    0x8850b343af1f543, 34, 0, 3, 2, 1,
    0x22953dde46d07f6d, 200, 3, 1, 0, 1,
    0x4740c47bd7732ea1, 45, 1, 2, 1, 1,
};
static const uint64_t aggregates_25408623_palette[] = {4, -3, 0x7fffffffffffffff, 0xffffffff80000000, 0x7fffffffffffffff, 0x85823f69838031eb, 0x8000000000000000, 4};
static const struct Array aggregates_25408623_arrays[] = {{a16_i64, 16, I64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_copy.
struct aggregates_18987474_In {
  uint64_t a[4];
  uint64_t n;
};
struct aggregates_18987474_Out {
  uint64_t head;
  struct aggregates_18987474_In in;
  struct aggregates_18987474_In other;
};
static struct aggregates_18987474_Out aggregates_18987474_g = {1ull, {{2ull, 3ull, 4ull, 5ull}, 6ull}, {{7ull, 8ull, 9ull, 10ull}, 11ull}};
static struct aggregates_18987474_Out aggregates_18987474_h;
NOINLINE uint64_t aggregates_18987474_entry(uint64_t x, int32_t i) {
  __asm__ volatile("" : : "r"(&aggregates_18987474_g) : "memory");
  aggregates_18987474_g.in.a[1] = x;
  aggregates_18987474_h = aggregates_18987474_g;
  return aggregates_18987474_h.in.n + aggregates_18987474_g.in.a[1];
}
NOINLINE uint64_t aggregates_18987474(uint64_t x, int32_t i) {
  uint64_t outcome = aggregates_18987474_entry(x, i);
  aggregates_18987474_g = (struct aggregates_18987474_Out){1ull, {{2ull, 3ull, 4ull, 5ull}, 6ull}, {{7ull, 8ull, 9ull, 10ull}, 11ull}};
  aggregates_18987474_h = (struct aggregates_18987474_Out){0};
  return outcome;
}
static const uint64_t aggregates_18987474_inputs[] = {
    0x3c44871af6733140, 0, 0x3c44871af673313a, 1,
    5, 0, -1, 1,
    0x8eda273211f85676, 0, 0x8eda273211f85670, 1,
    9, 0, 3, 0,
    -1, 0, -7, 1,
    6, 0, 0, 2,
    7, 0, 1, 3,
    0x8000000000000006, 0, 0x8000000000000000, 3,
    11, 0, 5, 3,
    13, 0, 7, 1,
    1, 0, -5, 0,
    -5, 0, -11, 2,
};
#endif

#if defined ALL
// From the sketch load_through_copy.
struct aggregates_57956968_In {
  int32_t a[4];
  int32_t n;
};
struct aggregates_57956968_Out {
  int32_t head;
  struct aggregates_57956968_In in;
  struct aggregates_57956968_In other;
};
static struct aggregates_57956968_Out aggregates_57956968_g = {1, {{2, 3, 4, 5}, 6}, {{7, 8, 9, 10}, 11}};
static struct aggregates_57956968_Out aggregates_57956968_h;
NOINLINE int32_t aggregates_57956968_entry(int32_t x, int32_t i) {
  __asm__ volatile("" : : "r"(&aggregates_57956968_g) : "memory");
  aggregates_57956968_g.in.a[1] = x;
  aggregates_57956968_h = aggregates_57956968_g;
  aggregates_57956968_g.in.a[1] = 40;
  return aggregates_57956968_h.in.a[1] + aggregates_57956968_g.in.a[1];
}
NOINLINE int32_t aggregates_57956968(int32_t x, int32_t i) {
  int32_t outcome = aggregates_57956968_entry(x, i);
  aggregates_57956968_g = (struct aggregates_57956968_Out){1, {{2, 3, 4, 5}, 6}, {{7, 8, 9, 10}, 11}};
  aggregates_57956968_h = (struct aggregates_57956968_Out){0};
  return outcome;
}
static const uint64_t aggregates_57956968_inputs[] = {
    41, 0, 1, 3,
    0xfffffffffa71322d, 0, 0xfffffffffa713205, 3,
    80, 0, 40, 3,
    0x7fffffff, 0, 0x7fffffd7, 2,
    0xffffffff80000028, 0, 0xffffffff80000000, 3,
    40, 0, 0, 3,
    39, 0, -1, 0,
    2, 0, -38, 3,
    81, 0, 41, 2,
    79, 0, 39, 2,
    -1, 0, -41, 1,
    47, 0, 7, 3,
};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE uint64_t aggregates_14506622(uint64_t *p, uint64_t *p_b, uint64_t x, int32_t i) {
  b32_u64[5] = x;
  b32_u64[4] = 7;
  memcpy(a32_u64 + 3, b32_u64 + 3, 89);
  return a32_u64[4];
}
static const uint64_t aggregates_14506622_inputs[] = {
    ENDIAN(0x2c00e596a912939b, 0x9ee3309c792e8896), 90, 2, 1, 0x85b3603f10a57252, 0,
    ENDIAN(0xc934727bc0996969, 0x31999cc64bfd690e), 173, 0, 0, 4, 0,
    ENDIAN(0x3aa5d4b4cb767e30, 0x12be86e1e7a6854c), 154, 3, 2, -1, 3,
    ENDIAN(0x7b877b9ca847232b, 0xe912defce77f23e1), 229, 1, 2, 0, 2,
    ENDIAN(0xfcb52ba6e0ef23cf, 0x9843984de2273b45), 96, 0, 0, 3, 3,
    ENDIAN(0xcbd54b9ae1fe2e96, 0xd5cf1f0f9af22ccf), 130, 1, 1, 0x8000000000000000, 3,
    ENDIAN(0x2a376790107c29db, 0x521eb562f44c22bf), 160, 3, 3, 1, 1,
    ENDIAN(0xa3ec1ec4f4a87081, 0xc51490f800c7026), 221, 3, 2, 0x7fffffffffffffff, 1,
    0xd398fe63ced2d9c, 37, 3, 1, 6, 1,
    ENDIAN(0xbe35fea3f9033c7f, 0xdc23790223df372a), 10, 0, 0, 0, 0,
    0x36eb459aa2ab35e9, 29, 3, 0, 0x9920814e94ffb0b2, 1,
    ENDIAN(0xb7b0797ed44a930b, 0xab05dfa5c1b6758a), 84, 1, 2, 2, 0,
};
static const uint64_t aggregates_14506622_palette[] = {6, 8, 1, 0xffffffff80000000, 0xf5a6cbac2894943b, 0x7fffffffffffffff, 0, 0x26f4e6f8325c8004};
static const struct Array aggregates_14506622_arrays[] = {{a32_u64, 32, U64, 'a'}, {b32_u64, 32, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE uint64_t aggregates_15094006(uint64_t *p, uint64_t *p_b, uint64_t x, int32_t i) {
  b32_u64[5] = x;
  b32_u64[4] = 7;
  memcpy(a32_u64 + 2, b32_u64 + 3, 88);
  b32_u64[5] = 1;
  return a32_u64[4];
}
static const uint64_t aggregates_15094006_inputs[] = {
    0x992c6d1db002f807, 176, 2, 1, 3, 0,
    0x823f3c5ce6984bab, 28, 2, 2, 2, 1,
    0x189950f5d1bf32ed, 200, 0, 0, 1, 1,
    0x808cf2dd368c57b9, 174, 3, 2, -89, 0,
    0xd5e8a79e51c13074, 183, 1, 2, -2, 0,
    0xe9a0105545f95de9, 186, 1, 1, -1, 0,
    0x50c310c6e2660cda, 216, 1, 2, 0x8000000000000000, 0,
    0x28b8d48b4982c5ce, 7, 1, 3, 0, 2,
    0x98de001eb7691dc2, 193, 1, 1, 0x7fffffffffffffff, 0,
    0x60164407504ac6aa, 22, 2, 1, 16, 3,
    0xe3c405be7775fa43, 118, 0, 2, 5, 0,
    0xd7bffc559f2087a1, 207, 2, 3, 2, 1,
};
static const uint64_t aggregates_15094006_palette[] = {88, 0x7fffffff, 139, 0xffffffff80000000, 15, 0x7ffffffe, 0x7fffffff, -1};
static const struct Array aggregates_15094006_arrays[] = {{a32_u64, 32, U64, 'a'}, {b32_u64, 32, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE uint8_t aggregates_16856160(uint8_t *p, uint8_t *p_b, uint8_t x, int32_t i) {
  b32_u8[5] = x;
  b32_u8[4] = 7;
  memmove(a32_u8 + 2, b32_u8 + 3, 12);
  return a32_u8[1];
}
static const uint64_t aggregates_16856160_inputs[] = {
    0xc1c2535f4e2bd224, 5, 2, 1, 9, 0,
    0xd96717a6bd869578, 91, 2, 0, 4, 2,
    0x13faf8ee28b0c34e, 221, 0, 2, 255, 0,
    0xf28ea69476f0c542, 208, 1, 0, 127, 3,
    0x2458227ace6a1a19, 205, 1, 1, 186, 3,
    0x2963374a8d9f932f, 147, 1, 3, 11, 2,
    0xcfa5130de43376d9, 3, 2, 0, 2, 2,
    0x49d38ae3191415ee, 67, 0, 1, 1, 0,
    0x2acc8ca83398d918, 149, 3, 2, 128, 1,
    0xf454e5cd963dbb71, 105, 2, 1, 253, 3,
    0xa6d58e378c34a0ab, 113, 1, 1, 0, 2,
    0x93d0624e3d72d0d1, 89, 3, 2, 20, 1,
};
static const uint64_t aggregates_16856160_palette[] = {3, 7, 1, 3, 1, 5, 0, 12};
static const struct Array aggregates_16856160_arrays[] = {{a32_u8, 32, U8, 'a'}, {b32_u8, 32, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE uint64_t aggregates_18245863(uint64_t *p, uint64_t *p_b, uint64_t x, int32_t i) {
  p_b[5] = x;
  p_b[4] = 7;
  memcpy(a32_u64 + 1, p_b + 3, 16);
  return a32_u64[4];
}
static const uint64_t aggregates_18245863_inputs[] = {
    0x867e0458ae02beed, 22, 0, 1, -1, 3,
    0xbad7472f713ad779, 175, 0, 1, 0, 3,
    0xcfd60a178aa38968, 165, 1, 2, 0x80000001, 1,
    0xc9cabd732812f849, 174, 1, 2, 1, 1,
    0xc396f6eba76600f7, 53, 1, 1, 6, 0,
    0x813274079487d3ac, 52, 2, 3, -3, 3,
    0x81bf2bbfddb2557f, 85, 3, 3, -2, 0,
    0xcb15fce1f3c3a752, 26, 3, 1, 0, 2,
    0x4e5d30cc8d454004, 59, 2, 0, 3, 2,
    0xaee57626f2e38f30, 155, 0, 0, 0, 1,
    0x98dab51daa54fea8, 96, 3, 2, 0, 0,
    0xc8453612ea60d9a, 172, 1, 0, 0xa87e9ba8cc5a9645, 1,
};
static const uint64_t aggregates_18245863_palette[] = {0xbdeade0bd35527ff, 5, 16, 8, 0x7fffffffffffffff, 3, 0x7fffffffffffffff, 0x7fffffff};
static const struct Array aggregates_18245863_arrays[] = {{a32_u64, 32, U64, 'a'}, {b32_u64, 32, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE uint64_t aggregates_63980484(uint64_t *p, uint64_t *p_b, uint64_t x, int32_t i) {
  p_b[5] = x;
  p_b[4] = 7;
  memmove(a32_u64 + 1, p_b + 3, 89);
  return a32_u64[4];
}
static const uint64_t aggregates_63980484_inputs[] = {
    0xb86eeb62b9618536, 224, 0, 0, 0xd97e6452df679e49, 2,
    ENDIAN(0x95205113c7502f47, 0x297a257d5e2663de), 229, 0, 2, -1, 2,
    ENDIAN(0x5eee6b8428e48806, 0x9d4ad6be5c47d176), 42, 0, 3, 0x8000000000000000, 3,
    ENDIAN(0x665642ebfa794ab9, 0xe1e4dfe207987d40), 139, 1, 2, 3, 1,
    ENDIAN(0x77597f4ea1a22547, 0xbb8738dcb37de9eb), 153, 0, 0, 6, 3,
    ENDIAN(0x7634facad0ff693a, 0x7cbc88c279b16275), 57, 1, 0, 0xef3964afcc65d577, 1,
    0x9e815ca478e6630b, 122, 2, 1, 0, 0,
    ENDIAN(0x5fc7ece270b40cee, 0xe1b27835eabec79e), 109, 1, 0, 1, 0,
    ENDIAN(0xfd50d8ebf39433fe, 0x9455712bbc504fca), 160, 0, 3, -32, 2,
    ENDIAN(0x9fe1c245a46f9249, 0x772e197276c3291b), 11, 0, 0, 3, 2,
    0xeefaab399b25aa4d, 185, 1, 0, 0x7cc75cc2d3fbd264, 1,
    ENDIAN(0x80199c455f587700, 0xebbfc7dbc8824269), 45, 2, 0, 33, 3,
};
static const uint64_t aggregates_63980484_palette[] = {9, 2, 0x54eb1bbd8c154971, 224, 0xce2727d00fe03d9, 0xffffffff80000001, 1, 1};
static const struct Array aggregates_63980484_arrays[] = {{a32_u64, 32, U64, 'a'}, {b32_u64, 32, U64, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch load_through_memcpy.
NOINLINE int32_t aggregates_70366667(int32_t *p, int32_t *p_b, int32_t x, int32_t i) {
  p_b[5] = x;
  p_b[4] = 7;
  memcpy(p + 2, p_b + 2, 44);
  return p[4];
}
static const uint64_t aggregates_70366667_inputs[] = {
    0xc5ce9711e0490b40, 220, 3, 3, 3, 2,
    0x1deebe42ec947147, 1, 0, 3, -3, 3,
    0xad1b28060ab0bb18, 45, 0, 1, -1, 3,
    0x64f06d2063cc7560, 126, 1, 2, 1, 1,
    0xa58dfd340554016c, 59, 1, 0, 0, 1,
    0x7d0371c76540fdba, 59, 0, 2, 0x7fffffff, 2,
    0xccece3a5af6a7bd8, 227, 3, 3, 4, 0,
    0x5fff9a529450a378, 26, 3, 0, 0xffffffff80000000, 2,
    0x6d9edd53729da06a, 17, 3, 0, 3, 1,
    0x2ca834316fe19215, 73, 2, 1, 9, 1,
    0xfec813384efa17c7, 0, 2, 0, 0x3549e0eb, 3,
    0xe68c277764e44163, 77, 2, 1, 9, 2,
};
static const uint64_t aggregates_70366667_palette[] = {0, 0x80000000, 4, 43, 0x7fffffff, 2, 6, 0x80000000};
static const struct Array aggregates_70366667_arrays[] = {{a32_i32, 32, I32, 'a'}, {b32_i32, 32, I32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_38875998(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  b16_u8[0] = x;
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v0;
  p[1] = v1;
  p[2] = v2;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_38875998_inputs[] = {
    0x8e8847578469123, 73, 1, 2, 2,
    0x2fb15b93b639a47f, 54, 1, 0, 1,
    0x8751944e04408af4, 171, 1, 3, 3,
    0x60f9e99a8461892e, 36, 0, 3, 0,
    0x55cf54d23b9b287f, 39, 3, 2, 1,
    0xa67a4d12a0f05d58, 24, 0, 1, 255,
    0x3c29cfe0c4ae48b2, 140, 1, 2, 1,
    0x4565b2b4a0642652, 156, 0, 2, 127,
    0x7be10a760bd94a5, 239, 2, 0, 186,
    0xe0f86fd163216c9d, 218, 0, 2, 1,
    0xb012f8eef5791f63, 155, 1, 1, 255,
    0x35ca74af00eed6a4, 93, 1, 3, 2,
};
static const uint64_t aggregates_38875998_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_38875998_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_4255586(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  q[0] = x;
  p[0] = v0;
  p[1] = v1;
  p[2] = v3;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_4255586_inputs[] = {
    0x7932306436715a91, 73, 1, 2, 2,
    0x8230fbc6a125e08, 54, 1, 0, 1,
    0xc7297c22e5ce4fbf, 171, 1, 3, 3,
    0x89157ae88347559c, 36, 0, 3, 0,
    0x5ba0c455dda9f360, 39, 3, 2, 1,
    0xf438bbea9fb28d03, 156, 0, 2, 127,
    0x5436aac0dbd28a16, 221, 0, 0, 254,
    0x2545fdcd4a89dd86, 140, 1, 2, 1,
    0x2ee77df94d2eedfa, 91, 2, 3, 0,
    0x9c630e8187e4f81a, 218, 0, 2, 1,
    0xd7f29a1022502ffc, 24, 0, 1, 255,
    0xe3473c4dbb41aa0a, 93, 1, 3, 2,
};
static const uint64_t aggregates_4255586_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_4255586_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_45270097(uint16_t *p, uint16_t *q, uint16_t x) {
  uint16_t v0 = q[0];
  uint16_t v1 = q[1];
  uint16_t v2 = q[2];
  uint16_t v3 = q[3];
  p[4] = v0;
  p[5] = v1;
  p[6] = v2;
  p[7] = v3;
  return 0;
}
static const uint64_t aggregates_45270097_inputs[] = {
    0x869fbc896700ed7f, 199, 0, 1, 1,
    0x95901d04b81fe537, 85, 3, 0, 8,
    0xa06f39e3e47b8d83, 39, 1, 3, 28140,
    0x5158ed517b425fca, 108, 3, 3, 2,
    0x3174332170cd0a49, 233, 2, 2, 2,
    0x7e7d64094e3d0000, 38, 0, 3, 9,
    0xecc6670e862a6386, 200, 1, 1, 1,
    0x22e779deeed45226, 208, 0, 3, 8,
    0x8c553f2c61a5db91, 111, 1, 2, 0,
    0xf859bb702e6e782d, 66, 2, 1, 65535,
    0x2eaa69d2b9eb03f2, 166, 0, 0, 9824,
    0x13417de49afdfb8a, 168, 1, 2, 8,
};
static const uint64_t aggregates_45270097_palette[] = {4, 32767, 0, 28141, 2, -2, 32768, 3};
static const struct Array aggregates_45270097_arrays[] = {{a16_u16, 16, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_60258685(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  q[2] = x;
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v0;
  p[1] = v1;
  p[2] = v2;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_60258685_inputs[] = {
    0xb03d0f3e09fcbdc7, 73, 1, 2, 1,
    0x371e6bb6f427040e, 91, 2, 3, 0,
    0xacfce6682ed54273, 156, 0, 2, 127,
    0xcffcd70ee6b105d8, 159, 3, 3, 228,
    0x72c8583b354141bb, 93, 1, 3, 2,
    0x3dfbe55ad769ca45, 155, 1, 1, 255,
    0x73669db3988202ab, 0, 3, 1, 5,
    0x6d77929246a2aa93, 54, 1, 0, 1,
    0xe4de5cee9eec865a, 36, 0, 3, 0,
    0x97e8973f98cfda74, 140, 1, 2, 1,
    0x77d3ddf344f9437e, 39, 3, 2, 1,
    0x49c226dcc092b15b, 218, 0, 2, 2,
};
static const uint64_t aggregates_60258685_palette[] = {1, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_60258685_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_73900658(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  q[0] = x;
  p[0] = v0;
  p[1] = v1;
  p[2] = v2;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_73900658_inputs[] = {
    0x7932306436715a91, 73, 1, 2, 2,
    0xee090851c5b0bd9b, 54, 1, 0, 1,
    0xf6a32a4c540e43ad, 171, 1, 3, 3,
    0xe3e773d4a0ac646, 36, 0, 3, 0,
    0x71429ccd30bab41a, 39, 3, 2, 1,
    0x2e6d7ccda3d0f3b0, 24, 0, 1, 255,
    0x2545fdcd4a89dd86, 140, 1, 2, 1,
    0xcc6bf2c463747645, 156, 0, 2, 127,
    0xcfe1b44d20c471e3, 239, 2, 0, 186,
    0x9c630e8187e4f81a, 218, 0, 2, 1,
    0x18e1a7b86e8fcd3c, 155, 1, 1, 255,
    0x4b8a65390421b013, 93, 1, 3, 2,
};
static const uint64_t aggregates_73900658_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_73900658_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_77185479(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v0;
  p[1] = v1;
  p[2] = v2;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_77185479_inputs[] = {
    0x7932306436715a91, 73, 1, 2, 2,
    0x424c5b864bccbd2, 54, 1, 0, 1,
    0xf6a32a4c540e43ad, 171, 1, 3, 3,
    0xe3e773d4a0ac646, 36, 0, 3, 0,
    0x77d3ddf344f9437e, 39, 3, 2, 1,
    0x2e6d7ccda3d0f3b0, 24, 0, 1, 255,
    0x2545fdcd4a89dd86, 140, 1, 2, 1,
    0x2863e257138ce9a1, 91, 2, 3, 0,
    0x9c630e8187e4f81a, 218, 0, 2, 1,
    0x18e1a7b86e8fcd3c, 155, 1, 1, 255,
    0xcc6bf2c463747645, 156, 0, 2, 127,
    0x4b8a65390421b013, 93, 1, 3, 2,
};
static const uint64_t aggregates_77185479_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_77185479_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_79279460(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v0;
  p[1] = v1;
  p[2] = v3;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_79279460_inputs[] = {
    0x7932306436715a91, 73, 1, 2, 2,
    0x1e3ecd23091e6c3f, 54, 1, 0, 1,
    0xc7297c22e5ce4fbf, 171, 1, 3, 3,
    0x89157ae88347559c, 36, 0, 3, 0,
    0x6232057bf1e882c4, 39, 3, 2, 1,
    0xf438bbea9fb28d03, 156, 0, 2, 127,
    0xa8db96cc86adc1de, 187, 3, 0, 5,
    0x2ee77df94d2eedfa, 91, 2, 3, 0,
    0x9c630e8187e4f81a, 218, 0, 2, 1,
    0xd7f29a1022502ffc, 24, 0, 1, 255,
    0x2545fdcd4a89dd86, 140, 1, 2, 1,
    0xe3473c4dbb41aa0a, 93, 1, 3, 2,
};
static const uint64_t aggregates_79279460_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_79279460_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_first_then_merged_stores.
NOINLINE int32_t aggregates_86690504(uint8_t *p, uint8_t *q, uint8_t x) {
  uint8_t v0 = q[0];
  uint8_t v1 = q[1];
  q[0] = x;
  uint8_t v2 = q[2];
  uint8_t v3 = q[3];
  p[0] = v0;
  p[1] = v1;
  p[2] = v2;
  p[3] = v3;
  return 0;
}
static const uint64_t aggregates_86690504_inputs[] = {
    0x7932306436715a91, 73, 1, 2, 2,
    0xee090851c5b0bd9b, 54, 1, 0, 1,
    0xf6a32a4c540e43ad, 171, 1, 3, 3,
    0xe3e773d4a0ac646, 36, 0, 3, 0,
    0x71429ccd30bab41a, 39, 3, 2, 1,
    0x2e6d7ccda3d0f3b0, 24, 0, 1, 255,
    0x2545fdcd4a89dd86, 140, 1, 2, 1,
    0xcc6bf2c463747645, 156, 0, 2, 127,
    0xcfe1b44d20c471e3, 239, 2, 0, 186,
    0x9c630e8187e4f81a, 218, 0, 2, 1,
    0x18e1a7b86e8fcd3c, 155, 1, 1, 255,
    0x4b8a65390421b013, 93, 1, 3, 2,
};
static const uint64_t aggregates_86690504_palette[] = {0, 0, 1, -1, 254, 255, 0, -1};
static const struct Array aggregates_86690504_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_swapped_across_a_store.
NOINLINE int32_t aggregates_1966869(uint32_t x) {
  uint32_t v = b8_u32[1];
  b8_u32[1] = x;
  a8_u32[0] = b8_u32[0];
  a8_u32[1] = v;
  return 0;
}
static const uint64_t aggregates_1966869_inputs[] = {
    0xf9d2b5a61d9f4d74, 3, 0xfffffffe,
    0x9d2c18d8bbb0ae24, 37, 1,
    0xe9161ea8b9818790, 158, 0xffffffff,
    0xb0ede08ee9e421b6, 202, 51,
    0xdd7401ca08ef215d, 133, 2,
    0xde2db981bd1d4a72, 8, 0xfffffffd,
    0x3bdd8232aba7ab26, 93, 0,
    0xcd9c5f60edfe4c43, 66, 0x80000000,
    0x42823e280ce912d9, 57, 2,
    0xc5fe79758b2d2872, 92, 0xffffffff,
    0x422778d31d02a9a7, 136, 0x7fffffff,
    0xd08b756dc72ad6d9, 165, 1,
};
static const uint64_t aggregates_1966869_palette[] = {0xed01ce7d, -1, 0, -2, 53, 0, 0x409634c3, 1};
static const struct Array aggregates_1966869_arrays[] = {{a8_u32, 8, U32, 'a'}, {b8_u32, 8, U32, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch loads_swapped_across_a_store.
NOINLINE int32_t aggregates_48872170(uint8_t x) {
  uint8_t v = b8_u8[1];
  b8_u8[1] = x;
  a8_u8[0] = b8_u8[0];
  a8_u8[1] = v;
  return 0;
}
static const uint64_t aggregates_48872170_inputs[] = {
    0x50505a0f3f59e888, 229, 128,
    0x9bda1dce6b55def7, 25, 255,
    0x5540540c5b384e5, 203, 3,
    0x53eb506a89bf4113, 231, 1,
    0xfb46d3db01a66238, 39, 0,
    0x216262d090babda, 114, 254,
    0x6f4fe654fe8ad57c, 167, 171,
    0x60f6f24d510504a8, 23, 127,
    0x8be4b663d8ad2bd0, 193, 2,
    0xe15d29eaef3c8074, 222, 255,
    0x7f0fc2e51f789a5d, 108, 128,
    0x1ad56e45898ce4e6, 178, 1,
};
static const uint64_t aggregates_48872170_palette[] = {128, 5, 0, -1, 3, 255, 2, 0};
static const struct Array aggregates_48872170_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch loads_swapped_across_a_store.
NOINLINE int32_t aggregates_7411998(uint16_t x) {
  a8_u16[0] = b8_u16[0];
  b8_u16[0] = x;
  a8_u16[1] = b8_u16[1];
  return 0;
}
static const uint64_t aggregates_7411998_inputs[] = {
    0x1768071e1996088d, 126, 7,
    0xa2fc287511d86364, 139, 55514,
    0x870679b8c6c65490, 53, 65535,
    0x714ff77cfd5dad74, 151, 1,
    0xdb594128449078d2, 217, 2,
    0xd6de85115ee1df82, 186, 2,
    0x6d64d3ed1dcd3e1f, 17, 2,
    0xd623a7375078cb17, 50, 0,
    0x4c21a84c3729e9bc, 16, 753,
    0xd71063a245c07290, 1, 65533,
    0xe5e3d7d450b02dcf, 198, 65535,
    0x720071e2a4e07b01, 27, 3,
};
static const uint64_t aggregates_7411998_palette[] = {0, 1, 1, 0, 14496, 1, 65535, 65535};
static const struct Array aggregates_7411998_arrays[] = {{a8_u16, 8, U16, 'a'}, {b8_u16, 8, U16, 'b'}, {0}};
#endif

#if defined ALL
// From the sketch local_array_set_in_part.
NOINLINE uint64_t aggregates_34044991(uint64_t x, int32_t i) {
  uint64_t a[12] = {0};
  a[0] = x;
  a[i] = 9;
  return a[2];
}
static const uint64_t aggregates_34044991_inputs[] = {
    0, 0, 0x7fffffe, 8,
    0, 0, 5, 11,
    0, 0, 0xce4d9134e4d28085, 0,
    9, 0, -1, 2,
    0, 0, -2, 1,
    0, 0, 0, 11,
    0, 0, 1, 4,
    0, 0, 5, 10,
    0, 0, 0x6e735be728f946f3, 0,
    0, 0, -1, 8,
    0, 0, -2, 6,
    0, 0, 6, 5,
};
#endif

#if defined ALL
// From the sketch local_array_set_in_part.
NOINLINE uint64_t aggregates_4704523(uint64_t x, int32_t i) {
  uint64_t a[12] = {0};
  a[0] = x;
  a[2] = 9;
  return a[i];
}
static const uint64_t aggregates_4704523_inputs[] = {
    0, 0, 0x7fffffe, 8,
    0x6e735be728f946f3, 0, 0x6e735be728f946f3, 0,
    0xce4d9134e4d28085, 0, 0xce4d9134e4d28085, 0,
    0, 0, 0, 11,
    0, 0, -2, 1,
    0, 0, -1, 8,
    0, 0, 1, 4,
    6, 0, 6, 0,
    0, 0, 82, 11,
    0, 0, 82, 10,
    0, 0, 0, 6,
    0, 0, 6, 5,
};
#endif

#if defined ALL
// From the sketch local_array_set_in_part.
NOINLINE uint64_t aggregates_71999365(uint64_t x, int32_t i) {
  uint64_t a[12] = {0};
  a[0] = x;
  a[2] = 9;
  return a[2];
}
static const uint64_t aggregates_71999365_inputs[] = {
    9, 0, 0x7fffffe, 8,
    9, 0, 0x6e735be728f946f3, 0,
    9, 0, 0xce4d9134e4d28085, 0,
    9, 0, -1, 8,
    9, 0, 0, 6,
    9, 0, -2, 7,
    9, 0, 1, 4,
    9, 0, 82, 11,
    9, 0, 82, 10,
    9, 0, 6, 5,
    9, 0, -1, 2,
    9, 0, 10, 6,
};
#endif

#if defined ALL
// From the sketch local_array_set_in_part.
NOINLINE uint64_t aggregates_72494620(uint64_t x, int32_t i) {
  uint64_t a[12] = {0};
  a[0] = x;
  a[2] = 9;
  return a[3];
}
static const uint64_t aggregates_72494620_inputs[] = {
    0, 0, 0x7fffffd, 8,
    0, 0, 0, 11,
    0, 0, 0xce4d9134e4d28085, 0,
    0, 0, -1, 8,
    0, 0, -4608, 6,
    0, 0, 6, 5,
    0, 0, 1, 4,
    0, 0, 0, 10,
    0, 0, 0x6e735be728f946f3, 0,
    0, 0, -1, 2,
    0, 0, 3, 6,
    0, 0, -2, 7,
};
#endif

#if defined ALL
// From the sketch local_array_set_in_part.
NOINLINE int8_t aggregates_82860051(int8_t x, int32_t i) {
  int8_t a[12] = {0};
  a[1] = x;
  a[2] = x;
  return a[2];
}
static const uint64_t aggregates_82860051_inputs[] = {
    -127, 0, -127, 2,
    0, 0, 0, 0,
    2, 0, 2, 4,
    127, 0, 127, 1,
    -128, 0, -128, 1,
    -66, 0, -66, 9,
    7, 0, 7, 11,
    1, 0, 1, 5,
    -1, 0, -1, 6,
    -127, 0, -127, 5,
    0, 0, 0, 10,
    0, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch local_reached_from_a_builtin.
NOINLINE uint64_t aggregates_79846566(uint64_t x, int32_t i) {
  uint64_t s[4] = {1, 2, 3, 4};
  uint64_t *p = (uint64_t *)((char *)((s + i) + 1) - sizeof(uint64_t));
  s[1] = 5;
  p[0] = x;
  return s[1];
}
static const uint64_t aggregates_79846566_inputs[] = {
    0x8000000000000000, 0, 0x8000000000000000, 1,
    5, 0, -1, 0,
    0, 0, 0, 1,
    0xffffffff105d52b6, 0, 0xffffffff105d52b6, 1,
    2, 0, 2, 1,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1,
    1, 0, 1, 1,
    0xf4c93f9eb56e4da7, 0, 0xf4c93f9eb56e4da7, 1,
    7, 0, 7, 1,
    -1, 0, -1, 1,
    5, 0, 0xefa2ad4a, 0,
    9, 0, 9, 1,
};
#endif

#if defined ALL
// From the sketch local_read_by_a_call_after_its_store.
static uint8_t * aggregates_57777813_kept;
OPAQUE uint8_t aggregates_57777813_peek(int32_t i) {
  return aggregates_57777813_kept[i];
}
NOINLINE uint8_t aggregates_57777813_entry(uint8_t x, int32_t i) {
  uint8_t s[2] = {1, 2};
  aggregates_57777813_kept = s;
  uint8_t r = aggregates_57777813_peek(i);
  s[0] = x;
  uint8_t z = aggregates_57777813_peek(i);
  aggregates_57777813_kept = (uint8_t *)0;
  return r ^ z;
}
NOINLINE uint8_t aggregates_57777813(uint8_t x, int32_t i) {
  uint8_t outcome = aggregates_57777813_entry(x, i);
  aggregates_57777813_kept = 0;
  return outcome;
}
static const uint64_t aggregates_57777813_inputs[] = {
    33, 0, 32, 0,
    0, 0, 0, 1,
    126, 0, 127, 0,
    255, 0, 254, 0,
    1, 0, 0, 0,
    4, 0, 5, 0,
    129, 0, 128, 0,
    254, 0, 255, 0,
    0, 0, 1, 0,
    0, 0, 253, 1,
    3, 0, 2, 0,
    0, 0, 255, 1,
};
#endif

#if defined ALL
// From the sketch local_read_only_as_a_whole.
struct aggregates_60535165_S {
  int8_t a[9];
  int8_t n;
};
static struct aggregates_60535165_S aggregates_60535165_g;
OPAQUE int8_t aggregates_60535165_take(struct aggregates_60535165_S s, int32_t i) {
  return s.a[i] + 3u * s.n;
}
static NOINLINE struct aggregates_60535165_S aggregates_60535165_make(int8_t x, int32_t i) {
  struct aggregates_60535165_S s = {0};
  s.a[i] = x;
  s.n = 4;
  return s;
}
NOINLINE int8_t aggregates_60535165_entry(int8_t x, int32_t i, int32_t j) {
  struct aggregates_60535165_S s = aggregates_60535165_make(x, i);
  s.a[j] = 7;
  s = aggregates_60535165_make(s.n, j);
  return aggregates_60535165_take(s, j) + aggregates_60535165_g.a[i];
}
NOINLINE int8_t aggregates_60535165(int8_t x, int32_t i, int32_t j) {
  int8_t outcome = aggregates_60535165_entry(x, i, j);
  aggregates_60535165_g = (struct aggregates_60535165_S){0};
  return outcome;
}
static const uint64_t aggregates_60535165_inputs[] = {
    16, 0, 127, 1, 0,
    16, 0, -4, 0, 1,
    16, 0, 3, 1, 0,
    16, 0, -31, 0, 1,
    16, 0, 0, 1, 1,
    16, 0, 1, 0, 1,
    16, 0, -1, 0, 1,
    16, 0, -128, 1, 0,
    16, 0, 4, 1, 1,
    16, 0, 126, 0, 1,
    16, 0, 4, 0, 0,
    16, 0, 8, 1, 0,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch long_word_stored_by_pieces.
NOINLINE int32_t aggregates_66671357(uint8_t *p, uint64_t x) {
  STORE(uint16_t, p + 6, __builtin_bswap16((uint16_t)x));
  p[5] = x >> 16;
  p[4] = x >> 24;
  STORE(uint16_t, p + 2, x >> 32);
  p[1] = x >> 48;
  p[0] = x >> 56;
  return 0;
}
static const uint64_t aggregates_66671357_inputs[] = {
    ENDIAN(0x811c42f74cc3b11e, 0xdc16d450c35697ae), 105, 3, 0xb4198f8134ebca53,
    0x782d5aa1e77c8652, 22, 1, 0,
    0x79eb519e4940830, 98, 3, 0x7fffffffffffffff,
    0x4619c01df6d63a0f, 222, 3, 0x8000000000000000,
    ENDIAN(0x173e878b7068cb36, 0x2991a2c88b2562bc), 162, 1, -56,
    ENDIAN(0xd3aec1c0243e1923, 0x565395ab561d91e3), 192, 2, 16,
    ENDIAN(0x26c4c2eec24bceb1, 0xef43aaaadba5b555), 53, 2, 3,
    ENDIAN(0xf3338923077be9ff, 0x8b5dd661ba99e18b), 119, 2, 1,
    0xea15376fd2a4b113, 67, 1, -1,
    ENDIAN(0xf2c536017d852e83, 0x96391c5c258fcebb), 125, 3, 6,
    ENDIAN(0x6da0fdf5435c961f, 0x3eba917eba95399f), 213, 0, 15,
    0xfee0be7d7fe317d0, 59, 0, 0x7fffffffffffffff,
};
static const uint64_t aggregates_66671357_palette[] = {6, 0x72f3b88ac20cc245, 2, 6, -31, -1, 0, 7};
static const struct Array aggregates_66671357_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch long_word_stored_by_pieces.
NOINLINE int32_t aggregates_78766436(uint8_t *p, int64_t x) {
  STORE(uint16_t, p + 6, __builtin_bswap16((uint16_t)x));
  p[5] = x >> 16;
  p[4] = x >> 24;
  STORE(uint16_t, p + 2, __builtin_bswap16((uint16_t)(x >> 32)));
  p[1] = x >> 48;
  p[0] = x >> 56;
  return 0;
}
static const uint64_t aggregates_78766436_inputs[] = {
    ENDIAN(0x9781a4b1e0d13a63, 0x3a7c872ffc2c4ce3), 183, 0, -4,
    0x469c91a0500a0a22, 7, 0, 0,
    ENDIAN(0xa79ca1a3ee888d5a, 0xfed56e635a2473de), 168, 3, 0xc82c1238adce27a,
    0x9f931af1f168bc19, 100, 2, 0x7fffffffffffffff,
    0xa231ed284e329033, 29, 1, 0x8000000000000000,
    ENDIAN(0x6566c0699280752b, 0x661dd672ca101e3f), 119, 1, 0x56cd18b623c88816,
    ENDIAN(0x87bdb717d6db006d, 0xb61efbf197067fed), 26, 0, 7,
    ENDIAN(0x6723abf6156a1dc2, 0x67fa97e1ba7818), 142, 1, 1,
    ENDIAN(0x8bf66f13cfabcbb9, 0x17c7bbdcb25a0121), 153, 3, 2,
    ENDIAN(0xbe45f2ba6efb00b1, 0x60dc25b63d2ab31), 209, 0, -598,
    ENDIAN(0x2fd244a962660709, 0xbba3917245143c71), 39, 3, 2,
    0xfe66ec4028891cb4, 203, 1, 0x7fffffffffffffff,
};
static const uint64_t aggregates_78766436_palette[] = {598, 2, 9, 5, 0, 0, 6, 0x7fffffffffffffff};
static const struct Array aggregates_78766436_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch long_word_stored_by_pieces.
NOINLINE int32_t aggregates_94292574(uint8_t *p, int64_t x) {
  STORE(uint16_t, p + 6, __builtin_bswap16((uint16_t)x));
  p[5] = x >> 16;
  p[3] = x >> 24;
  STORE(uint16_t, p + 2, __builtin_bswap16((uint16_t)(x >> 32)));
  p[1] = x >> 48;
  int64_t t = x >> 56;
  p[0] = t;
  return 0;
}
static const uint64_t aggregates_94292574_inputs[] = {
    0x9ae7e0c3dda19703, 170, 0, 0x7fffffffffffffff,
    0x8410d0764779a30f, 203, 2, 0,
    ENDIAN(0xa7e1a518747b9387, 0xf37ecdf8fd77f8b3), 165, 1, 0x387cf48e2e0aaf41,
    ENDIAN(0x5022ed8e2b75dc08, 0xfa6c611d5c77f4fc), 14, 3, -48,
    ENDIAN(0x6eb190eadb5c0015, 0x7f5df8ca7ac5a6b), 188, 1, 0x8000000000000001,
    ENDIAN(0x8ff07af6ddd251c1, 0x94275d91ea44174d), 165, 2, 0x62a47cd0962c5712,
    ENDIAN(0x82d9d287f4d99e83, 0xdb308b86cc03c703), 188, 0, 201,
    ENDIAN(0x9a2da6bc07957d89, 0x60164d2078ec983d), 93, 3, 1,
    0xb8fcd5527afa0627, 236, 3, -1,
    0x6fc93b0a77c38153, 36, 1, 0x8000000000000000,
    ENDIAN(0xe9eb8e768a13782f, 0x184cd3504a3ef7af), 219, 0, 7,
    0xc1dbbd23df6d8844, 70, 1, 0x7fffffffffffffff,
};
static const uint64_t aggregates_94292574_palette[] = {1, 9, -56, 48, 5, 0xca4267efc1de5e9d, 110, 0};
static const struct Array aggregates_94292574_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch masked_word_from_pieces.
NOINLINE int32_t aggregates_40823920(uint8_t x) {
  a16_u8[0] = 18;
  a16_u8[1] = x;
  a16_u8[2] = 86;
  return LOAD(int32_t, a16_u8) & 0xffffff;
}
static const uint64_t aggregates_40823920_inputs[] = {
    ENDIAN(0x4327556ea3b76de1, 0x4327556eb7fb13d2), 217, 254,
    ENDIAN(0x85e8c7de02e22735, 0x85e8c7ddf979a9cc), 90, 8,
    ENDIAN(0x29622189b388f256, 0x29622189b87af947), 164, 127,
    ENDIAN(0x8ff1f69e0e7380c4, 0x8ff1f69e22d60a9d), 163, 255,
    ENDIAN(0xfa6a9acf23e1dfb, 0xfa6a9acfa52fecd), 59, 153,
    ENDIAN(0x14f5f6a8cf84283f, 0x14f5f6a8cdb4f828), 132, 71,
    ENDIAN(0xe8a2c73a98a2d364, 0xe8a2c73a8e621c55), 212, 1,
    ENDIAN(0x7ca80d8aef58c72d, 0x7ca80d8ae4f92f1e), 203, 0,
    ENDIAN(0xb15e6e6bc0b5570d, 0xb15e6e6bc5c64d48), 228, 128,
    ENDIAN(0xb9b10fb13f0e949d, 0xb9b10fb153523a8e), 41, 254,
    ENDIAN(0x4c52debb01b07391, 0x4c52debb15f419c0), 99, 254,
    ENDIAN(0x7d58e9df1b64aee, 0x7d58e9de7759762), 226, 1,
};
static const uint64_t aggregates_40823920_palette[] = {6, 25, 247, 1, 0, 1548, 6, 87};
static const struct Array aggregates_40823920_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch masked_word_from_pieces.
NOINLINE int32_t aggregates_60616787(uint8_t x) {
  a16_u8[0] = 18;
  a16_u8[1] = 244;
  a16_u8[3] = 86;
  return LOAD(int32_t, a16_u8) & 0xffffff;
}
static const uint64_t aggregates_60616787_inputs[] = {
    ENDIAN(0x2253fd607fe7f740, 0x2253fd609be3e77c), 151, 7,
    ENDIAN(0x7a40af12c2b3472, 0x7a40af1497acfae), 21, 2,
    ENDIAN(0x94c5cf66f25f9101, 0x94c5cf670c2faf3d), 190, 2,
    ENDIAN(0x7a40af12c2b3472, 0x7a40af1497acfae), 21, 97,
    ENDIAN(0x5025e9e03995f95a, 0x5025e9e056c6b396), 159, 87,
    ENDIAN(0xbdd2c09d402ccf67, 0xbdd2c09d5d7c6aa3), 31, 0,
    ENDIAN(0x185631c34b18b454, 0x185631c349e3f290), 87, 254,
    ENDIAN(0xa65c8e0ed12bfa18, 0xa65c8e0ee03fdf54), 24, 245,
    ENDIAN(0x244f2f7e9d6da753, 0x244f2f7ebabd428f), 73, 5,
    ENDIAN(0x44332f55061eaf1, 0x44332f56dd0672d), 199, 8,
    ENDIAN(0xf073fd4afef03f5b, 0xf073fd4b1c5ebb97), 131, 128,
    ENDIAN(0x74274da71d9ce301, 0x74274da71c49403d), 63, 128,
};
static const uint64_t aggregates_60616787_palette[] = {12, 0x40000, 18, 0x40000, 1, 162, 127, 0xfffffffffffc0000};
static const struct Array aggregates_60616787_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch masked_word_from_pieces.
NOINLINE int32_t aggregates_84388938(uint8_t x) {
  a16_u8[0] = 18;
  a16_u8[1] = 244;
  a16_u8[2] = 86;
  int32_t t = LOAD(int32_t, a16_u8) & 0xffffff;
  return t;
}
static const uint64_t aggregates_84388938_inputs[] = {
    ENDIAN(0x551e2e52aa5659b3, 0x551e2e52bd653585), 215, 0,
    ENDIAN(0xc47def70d4ca81e7, 0xc47def70e7d9726e), 109, 0,
    ENDIAN(0x88c966cfd42ffa71, 0x88c966cfe73ed662), 149, 5,
    ENDIAN(0x584af5fc7adf3023, 0x584af5fc8dee0e9f), 84, 18,
    ENDIAN(0x624958bdeee6c67e, 0x624958be01f5a250), 112, 45,
    ENDIAN(0xbf0f5915e1249a78, 0xbf0f5915f43376a7), 183, 228,
    ENDIAN(0x6dfc798d16957287, 0x6dfc798d29a45f2e), 80, 1,
    ENDIAN(0x27480e8697ce1587, 0x27480e86aadcf197), 29, 254,
    ENDIAN(0x885d0c8aedc1a831, 0x885d0c8b00d0a2a6), 195, 250,
    ENDIAN(0x105291cf7e4a2912, 0x105291cf91592023), 18, 86,
    ENDIAN(0x6dfc798d16957287, 0x6dfc798d29a45f2e), 176, 9,
    ENDIAN(0xc8ee64d567e8eb1a, 0xc8ee64d57af7e1ce), 204, 85,
};
static const uint64_t aggregates_84388938_palette[] = {0, -1, 254, 1633, 66, 139, 3, -85};
static const struct Array aggregates_84388938_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch masked_word_from_pieces.
NOINLINE int32_t aggregates_85286213(uint8_t x) {
  a16_u8[0] = 18;
  a16_u8[1] = 244;
  a16_u8[2] = 86;
  int32_t t = LOAD(int32_t, a16_u8) & 0x1ffffff;
  return t;
}
static const uint64_t aggregates_85286213_inputs[] = {
    ENDIAN(0x94ede798c4c10b76, 0x94ede798d7cff6c8), 182, 0,
    ENDIAN(0xd7a1d5088564eab9, 0xd7a1d5087973d288), 6, 11,
    ENDIAN(0x9c5cf56590157cc9, 0x9c5cf565842458ba), 74, 18,
    ENDIAN(0x71dfa69349b69be, 0x71dfa6928aa45af), 170, 86,
    ENDIAN(0xf817548ee2c12800, 0xf817548ed6d003f1), 139, 254,
    ENDIAN(0xd7135984614c8b87, 0xd7135984745b7109), 24, 9,
    ENDIAN(0xd7135984614c8b87, 0xd7135984745b7109), 24, 54,
    ENDIAN(0x94ede798c4c10b76, 0x94ede798d7cff6c8), 194, 254,
    ENDIAN(0x618ce46a8c2891d0, 0x618ce46a803770a9), 214, 224,
    ENDIAN(0xec9c33f30f533aa1, 0xec9c33f3226217a9), 106, 8,
    ENDIAN(0x6734d25d864da2b1, 0x6734d25d995c7e83), 110, 1,
    ENDIAN(0x8012e0ef31af9419, 0x8012e0ef44be7f6b), 223, 255,
};
static const uint64_t aggregates_85286213_palette[] = {128, 0, 0, 244, 1, 0xfffffffffe000002, 128, 1};
static const struct Array aggregates_85286213_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

// From the sketch members_of_a_union.
struct aggregates_32276126_A {
  uint8_t x;
  uint8_t y;
  uint8_t z[2];
};
struct aggregates_32276126_B {
  uint8_t z[2];
  uint8_t y;
  uint8_t x;
};
union aggregates_32276126_UnionU {
  struct aggregates_32276126_A a;
  struct aggregates_32276126_B b;
  uint16_t w[2];
};
static union aggregates_32276126_UnionU aggregates_32276126_u[2];
OPAQUE uint8_t aggregates_32276126_both(union aggregates_32276126_UnionU *p, union aggregates_32276126_UnionU *q, int32_t i, int32_t j) {
  p[i].a.z[i] = 1;
  q[j].b.z[j] = 2;
  return p[i].a.z[i];
}
NOINLINE uint8_t aggregates_32276126_entry(int32_t i, int32_t j) {
  uint8_t r = aggregates_32276126_both(aggregates_32276126_u, aggregates_32276126_u, i, j);
  return r;
}
NOINLINE uint8_t aggregates_32276126(int32_t i, int32_t j) {
  uint8_t outcome = aggregates_32276126_entry(i, j);
  aggregates_32276126_u[0] = (union aggregates_32276126_UnionU){0};
  aggregates_32276126_u[1] = (union aggregates_32276126_UnionU){0};
  return outcome;
}
static const uint64_t aggregates_32276126_inputs[] = {
    1, 0, 1, 0,
    1, 0, 0, 1,
    1, 0, 1, 1,
    1, 0, 0, 0,
};

#if defined ALL
// From the sketch narrow_sum_from_wide_sum.
NOINLINE uint64_t aggregates_37281552(uint32_t x, uint32_t y) {
  int32_t t = (int32_t)x;
  uint64_t t2 = (uint64_t)t;
  uint64_t t3 = t2 * 7ull;
  o2_u64[0] = t3;
  uint32_t narrow = x * 7;
  return narrow;
}
static const uint64_t aggregates_37281552_inputs[] = {
    0x85cafbd5f9d1de0, 212, 49, 0xffffffce,
    0x45de904b671f4255, 164, 0xffffffcf, 1,
    0x6c3247d3eded6347, 77, 0, 0xb8d98027,
    0x1098f5625c690c68, 13, 8, 1,
    0x832f49ba5a38900b, 148, 0x80000000, 0xffffffff,
    0x2fb84a09c0de9544, 123, 0xffffffff, 0xe6fa1e6c,
    0x4f8f5d802138222a, 98, 0x86f37b76, 0x86f37b75,
    0x9816be60cb6ebc28, 79, 1, 0xffffffff,
    0x46af3a4ad2b1bcb4, 22, 0x7fffffff, 0xfffffffe,
    0xc8434de1fc28d4f, 84, 6, 1,
    0x889fb39154fb0287, 42, 7, 3,
    0x5fa0185f8d7f604, 94, 3, 7,
};
static const uint64_t aggregates_37281552_palette[] = {2, -1, -2, 8, 0xaa407f98, 1, 49, 0};
static const struct Array aggregates_37281552_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch narrow_sum_from_wide_sum.
NOINLINE int64_t aggregates_53332394(int16_t x, int16_t y) {
  o2_i64[0] = (int64_t)x * 7ll;
  uint16_t t = (uint16_t)x;
  uint16_t t2 = (uint16_t)7;
  int32_t t3 = t * t2;
  int16_t t4 = (int16_t)t3;
  int16_t narrow = t4;
  return narrow;
}
static const uint64_t aggregates_53332394_inputs[] = {
    0x3c0b78adf4076dc3, 72, 0, 128,
    0x37c166329b0c8411, 139, 32767, -32768,
    0x9806667d5b242a7c, 94, 6, -1,
    0xe8b22f5d60804a69, 127, -3, 8,
    0x498a23be9e5fec73, 31, -2, -1,
    0x43b5bcf1e6982e78, 97, -32768, -32767,
    0xeeb3c31259cf4eed, 63, 7, 2,
    0xa2ff88cb7111ac8b, 184, 1, 1,
    0xb8e5f8e2546ee8ee, 205, -1, 129,
    0x6c2c85ec4f7d4f03, 72, 8, 128,
    0x8ade2afbcb7f0986, 208, 56, 2,
    0x6e431bb9a54b7747, 81, 128, -2,
};
static const uint64_t aggregates_53332394_palette[] = {56, 128, 0, -1, 7, 127, -1, 9};
static const struct Array aggregates_53332394_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch narrow_sum_widened_with_its_sign.
NOINLINE int64_t aggregates_87643187(int8_t x, int8_t y) {
  int64_t t = (int64_t)y;
  o2_i64[0] = (int64_t)x + t;
  int32_t t2 = x + y;
  x = t2;
  return (uint16_t)x;
}
static const uint64_t aggregates_87643187_inputs[] = {
    0x9816be60cb6ebc28, 206, 0, 7,
    0x7827787001effe1, 107, -2, 1,
    0xb9e88cf9931bf48f, 60, -75, -75,
    0x6c3247d3eded6347, 221, 6, -6,
    0xa8f9715246a43759, 12, 127, 127,
    0x8d3c4b46833f0bad, 133, -128, -127,
    0x986b7b393c4db1d0, 196, -1, 0,
    0x110637c25e26720, 145, 8, 4,
    0x908bc5e3801effe1, 68, 0, -1,
    0x3632deebe66aebdf, 161, 0, 1,
    0xb1cb60dd4d3c0039, 158, -90, -3,
    0xd7193de3b53d6808, 103, 14, 13,
};
static const uint64_t aggregates_87643187_palette[] = {7, 1, -1, 0x8000000000000000, 0, 0x7fffffffffffffff, 128, 0};
static const struct Array aggregates_87643187_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch operands_of_merged_updates_swapped.
NOINLINE int32_t aggregates_57117097(void) {
  a8_u16[0] = ~b8_u16[0] ^ c8_u16[0];
  a8_u16[1] = c8_u16[1] ^ b8_u16[1];
  return 0;
}
static const uint64_t aggregates_57117097_inputs[] = {
    0x5443752a43ad98bf, 112,
    0xe588f481180fcb4d, 86,
    0x78608f59f6e026a6, 72,
    0x446831ecb372c536, 7,
    0xf2baea4bb3b3b4e1, 130,
    0x60e594833cf261a9, 0,
    0x3550a84c1605651b, 125,
    0x16942fe4d316ead3, 30,
    0xe6270b8cfe7c5434, 24,
    0x780663045bd01a92, 151,
    0xcd72fe93ae8a1f5a, 61,
    0x74555dc62c83bc65, 134,
};
static const uint64_t aggregates_57117097_palette[] = {1, 0, 0, 2, 1, 2, 0, -1};
static const struct Array aggregates_57117097_arrays[] = {{a8_u16, 8, U16, 'a'}, {b8_u16, 8, U16, 'b'}, {c8_u16, 8, U16, 'c'}, {0}};
#endif

#if defined ALL
// From the sketch operands_of_merged_updates_swapped.
NOINLINE int32_t aggregates_96594835(void) {
  a8_u8[0] = ~b8_u8[0] & c8_u8[0];
  a8_u8[1] = c8_u8[1] & ~b8_u8[1];
  return 0;
}
static const uint64_t aggregates_96594835_inputs[] = {
    0xe80451a0c0764538, 20,
    0x6667d03ad2faf366, 216,
    0, 236,
    0xcd8c4ac993da6240, 111,
    0x85e1e2519f2143f8, 115,
    0x5d22aa9c99658348, 62,
    0xcb0a9df55612391d, 30,
    0xd76bfdb827e27f10, 133,
    0x88a890716430fe38, 21,
    0xfc056606d197695, 233,
    0x8aab0599411ae753, 108,
    0x45d97579e9af16d, 159,
};
static const uint64_t aggregates_96594835_palette[] = {1, -3, -1, 113, -1, -2, 61, 0};
static const struct Array aggregates_96594835_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {c8_u8, 8, U8, 'c'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch overflow_flag_unused.
NOINLINE int32_t aggregates_48201782(uint64_t x, uint64_t y) {
  int32_t r = WRAPPED(add, int32_t, x, 0xffffffffffffffffull);
  int32_t t = r < (int32_t)x;
  return t;
}
static const uint64_t aggregates_48201782_inputs[] = {
    1, 0, 1, 3,
    0, 0, 0xffffffff80000000, -1,
    1, 0, 9, 1,
    1, 0, -1, 0,
    1, 0, 0, 1,
    1, 0, 6, 0x33d031888d6acfeb,
    1, 0, 0x8000000080000001, 1,
    1, 0, -2, 0,
    1, 0, 2, 0xf1deb27af2193a30,
    1, 0, 0x8000000000000000, 0x7fffffffffffffff,
    1, 0, 0x7fffffff, 0,
    1, 0, 5, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch packed_fields.
struct aggregates_61388585_PackedS {
  uint8_t a : 8;
  uint64_t b : 59;
  uint64_t c;
  uint8_t d : 4;
  int32_t e : 25;
} __attribute__((packed));
static struct aggregates_61388585_PackedS aggregates_61388585_s = {1, 2ull, 3ull, 4, 5};
static struct aggregates_61388585_PackedS aggregates_61388585_t = {5, 4ull, 3ull, 2, -1};
OPAQUE int32_t aggregates_61388585_set(struct aggregates_61388585_PackedS *p, struct aggregates_61388585_PackedS *q, uint64_t x) {
  p[0].b = -1;
  p[0].c = x;
  p[0].d = q[0].d;
  p[0].e = q[0].e;
  return 0;
}
NOINLINE uint64_t aggregates_61388585_entry(uint64_t x) {
  aggregates_61388585_set(&aggregates_61388585_s, &aggregates_61388585_t, x);
  return aggregates_61388585_s.a + 3 * (uint64_t)(uint64_t)aggregates_61388585_s.b + 5 * (uint64_t)aggregates_61388585_s.c + 7 * aggregates_61388585_s.d + 9 * aggregates_61388585_s.e;
}
NOINLINE uint64_t aggregates_61388585(uint64_t x) {
  uint64_t outcome = aggregates_61388585_entry(x);
  aggregates_61388585_s = (struct aggregates_61388585_PackedS){1, 2ull, 3ull, 4, 5};
  aggregates_61388585_t = (struct aggregates_61388585_PackedS){5, 4ull, 3ull, 2, -1};
  return outcome;
}
static const uint64_t aggregates_61388585_inputs[] = {
    0x180000000000000d, 0, 2,
    0x64ec0d9e0e07dfea, 0, 0x75c8cf8602ce5ffb,
    0x9800000000000003, 0, 0x8000000000000000,
    0xf00000000000001c, 0, 0xf800000000000005,
    0x1800000000000003, 0, 0,
    0x17fffffffffffff9, 0, -2,
    0x1800000000000008, 0, 1,
    0x17fffffffffffffe, 0, -1,
    0x1800000000000021, 0, 6,
    0x180000000000001c, 0, 5,
    0x1800000000000017, 0, 4,
    0x8abcc2612f84d2d1, 0, 0x7d58f3ad0980f6f6,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch piece_of_stored_word.
NOINLINE int64_t aggregates_16663563(uint32_t x, int32_t i) {
  STORE(double, a24_u8 + 4 + i, -77);
  uint8_t r = LOAD(uint8_t, a24_u8 + 4);
  return r > 0xf4240 ? 1 : (r < -0xf4240 ? 2 : (r == r ? (int64_t)r : 3));
}
static const uint64_t aggregates_16663563_inputs[] = {
    ENDIAN(0xe94ba2a5e29b08ef, 0xccc697232923b58b), 122, 4, 2,
    ENDIAN(0xc74d2fda53ff1689, 0x725fa0cbf606ae61), 24, 0xfffffffd, 0,
    ENDIAN(0x9be5d6d26b870156, 0xa39cdcafc67c42a2), 110, 0xffffffb3, 1,
    ENDIAN(0xe714d7c60a687bb8, 0xfc312414cc554580), 11, 0xffffff80, 3,
    ENDIAN(0xb2b25e743c41c98d, 0x962d52f182ca7629), 112, 0xffffffb4, 2,
    ENDIAN(0x541823ba99f3d010, 0x5bcf2997f4e9115c), 176, 0xfffffffe, 1,
    ENDIAN(0x6da51769fe5bf1a5, 0x755c1d47595132f1), 180, 0xffc2f704, 1,
    ENDIAN(0xa2c38fd26f2183ac, 0xb7dfdc21310e4d74), 113, 0x96e07576, 3,
    ENDIAN(0xb84cd5b791559674, 0x9bc7ca34d7de4310), 99, 0, 2,
    ENDIAN(0xf53116dd8cc46c26, 0xfce81cbae7b9ad72), 172, 0xf4240, 1,
    ENDIAN(0xcc3d32a9eb2efc4e, 0x774fa39b8d369426), 148, 0xffffffff, 0,
    ENDIAN(0x7588cf747e77a628, 0x7d3fd551d96ce774), 53, 0xbe749678, 1,
};
static const uint64_t aggregates_16663563_palette[] = {0xffffffff80000000, 0x80000000, 0x2e22e190, -1, -78, 0x7fffffff, 129, 1};
static const struct Array aggregates_16663563_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch piece_of_stored_word.
NOINLINE int64_t aggregates_58271272(uint32_t x, int32_t i) {
  STORE(float, a24_u8 + 4, 0x3f91a2b3);
  uint8_t r = LOAD(uint8_t, a24_u8 + 5);
  return r > 0xf4240 ? 1 : (r < -0xf4240 ? 2 : (r == r ? (int64_t)r : 3));
}
static const uint64_t aggregates_58271272_inputs[] = {
    ENDIAN(0x7213f39fe0c63087, 0xfe4972b0399e4c73), 101, 0xfffffffe, 3,
    ENDIAN(0x457bc659302fd940, 0xd1b145698907f52c), 65, 0xcb6ba23, 2,
    ENDIAN(0x23dce862a406fb8, 0x8e734d9683188ba4), 184, 0xb7b403, 2,
    ENDIAN(0xb175202aa1efbb20, 0x3daa9f3afac7d70c), 24, 0xfffffffa, 1,
    ENDIAN(0x1c24540b334cb99, 0x8df7c4510c0ce785), 140, 0, 2,
    ENDIAN(0x8ba6f8dd3f34fad9, 0x17dc77ed980d16c5), 34, 0x616f32c4, 1,
    ENDIAN(0xe11f4481d9d2e718, 0x6d54c39232ab0304), 197, 2, 2,
    ENDIAN(0xbb9dbbc0eb05232e, 0x47d33ad143dd3f1a), 76, 0xfff0bdc0, 2,
    ENDIAN(0xeee04bff4ac04af, 0x9b2383d04d84209b), 208, 0xf34945de, 2,
    ENDIAN(0x506ea988639e8e93, 0xdca42898bc76aa7f), 219, 0xc03883aa, 0,
    ENDIAN(0x8a0cf5c77fde74fe, 0x164274d7d8b690ea), 221, 0xffffffff, 1,
    ENDIAN(0x29e2dda12e2b9a10, 0xb6185cb18703b5fc), 213, 0, 1,
};
static const uint64_t aggregates_58271272_palette[] = {-4, 0, 0x3f91a2b3, 8, 254, 9, 0xffffffff9e90cd3d, 0xcb6ba22};
static const struct Array aggregates_58271272_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch piece_of_stored_word.
NOINLINE int64_t aggregates_66137265(uint32_t x, int32_t i) {
  STORE(uint32_t, a24_u8 + 4, 0x3f91a2b3);
  int8_t r = LOAD(int8_t, a24_u8 + 4);
  return r > 0xf4240 ? (r < -0xf4240 ? 2 : (r == r ? (int64_t)r : 3)) : 1;
}
static const uint64_t aggregates_66137265_inputs[] = {
    ENDIAN(0x20246940080e0eab, 0x247a395dba9492e9), 29, 0, 0,
    ENDIAN(0x584daed679f0019e, 0x5ca37ef42c7685dc), 155, 7, 0,
    ENDIAN(0x6978ab0cf2c55629, 0x6dce7b2aa54bda67), 218, 15, 0,
    ENDIAN(0xf8a886d2fbcd8405, 0xfcfe56f0ae540843), 71, 0xffffffff, 1,
    ENDIAN(0x4b61bc8e685627a6, 0x4fb78cac1adcabe4), 130, 0x80000000, 2,
    ENDIAN(0x116dc733ad97cfce, 0x15c39751601e540c), 166, 0x24337c5, 2,
    ENDIAN(0x2f5b47c12ac5a50c, 0x33b117dedd4c294a), 134, 0xfffffffe, 0,
    ENDIAN(0xdea0801cbfb5ad84, 0xe2f6503a723c31c2), 52, 0xffffffff, 3,
    ENDIAN(0x90ccbe68ff293bf6, 0x95228e86b1afc034), 18, 1, 0,
    ENDIAN(0xb9771016c2e2bf7b, 0xbdcce034756943b9), 37, 7, 2,
    ENDIAN(0x81336fc677c6083d, 0x85893fe42a4c8c7b), 89, 9, 3,
    ENDIAN(0x90ccbe68ff293bf6, 0x95228e86b1afc034), 18, 3, 1,
};
static const uint64_t aggregates_66137265_palette[] = {0x7fffffff, 4, 0xf423f, 0, 0x80000000, 5, 3, 1};
static const struct Array aggregates_66137265_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_moved_within_an_array_of_pointers.
struct aggregates_10373178_S {
  int32_t *first;
  int32_t * all[3];
  int32_t *last;
};
NOINLINE int32_t aggregates_10373178(int32_t i, bool c) {
  int32_t a = 1;
  int32_t b = 2;
  int32_t d = 3;
  struct aggregates_10373178_S s = {&a, {&a, &b, &d}, &d};
  int32_t * *p = c ? s.all + 2 : s.all + 1;
  p--;
  p[0] = &b;
  s.all[0][0] = 8;
  return a * 100 + b * 10 + d;
}
static const uint64_t aggregates_10373178_inputs[] = {
    183, 0, 0, 0,
    823, 0, 1, 1,
    823, 0, 2, 1,
    823, 0, 0, 1,
    183, 0, 2, 0,
    183, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch pointer_moved_within_an_array_of_pointers.
struct aggregates_4119887_S {
  int32_t *first;
  int32_t * all[3];
  int32_t *last;
};
NOINLINE int32_t aggregates_4119887(int32_t i, bool c) {
  int32_t a = 1;
  int32_t b = 2;
  int32_t d = 3;
  struct aggregates_4119887_S s = {&a, {&a, &b, &d}, &d};
  int32_t * *p = c ? s.all + 2 : s.all + 1;
  p--;
  p[0][0] = 9;
  int32_t t = a * 100;
  int32_t t2 = b * 10;
  int32_t t3 = t + t2;
  int32_t t4 = t3 + d;
  return t4;
}
static const uint64_t aggregates_4119887_inputs[] = {
    193, 0, 0, 1,
    923, 0, 0, 0,
    193, 0, 2, 1,
    193, 0, 1, 1,
    923, 0, 1, 0,
    923, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch pointer_to_a_field_of_either_record.
struct aggregates_33800999_S {
  int32_t *a;
  int32_t *b;
  int32_t *c;
};
NOINLINE int32_t aggregates_33800999(bool c, bool e) {
  int32_t x = 1;
  int32_t y = 2;
  int32_t z = 3;
  struct aggregates_33800999_S s = {&x, &y, &z};
  struct aggregates_33800999_S t_ = {&z, &x, &y};
  struct aggregates_33800999_S *p = c ? &s : &t_;
  int32_t * *q = e ? &p[0].b : &p[0].a;
  p[0].b = q[0];
  t_.c[0] = 9;
  return x * 100 + y * 10 + z;
}
static const uint64_t aggregates_33800999_inputs[] = {
    193, 0, 1, 0,
    193, 0, 0, 1,
    193, 0, 1, 1,
    193, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch pointer_to_one_of_two_fields.
struct aggregates_2317848_P {
  int32_t *first;
  int32_t n;
  int32_t *second;
};
static NOINLINE int32_t aggregates_2317848_poke(struct aggregates_2317848_P *p) {
  p[0].second[0] = 9;
  return 0;
}
NOINLINE int32_t aggregates_2317848(int32_t x, bool c) {
  int32_t a = 1;
  int32_t b = 2;
  int32_t d = 3;
  struct aggregates_2317848_P s = {&a, x, &b};
  struct aggregates_2317848_P t_ = {&d, 0, &d};
  t_ = s;
  struct aggregates_2317848_P *p = c ? &t_ : &s;
  aggregates_2317848_poke(p);
  int32_t t = a * 100;
  int32_t t2 = b * 10;
  int32_t t3 = t + t2;
  int32_t t4 = t3 + d;
  return t4;
}
static const uint64_t aggregates_2317848_inputs[] = {
    193, 0, 0xffffffff80000001, 1,
    193, 0, -2, 0,
    193, 0, -1, 1,
    193, 0, 34, 1,
    193, 0, 0xffffffff80000000, 1,
    193, 0, 3, 1,
    193, 0, 0, 1,
    193, 0, 1, 1,
    193, 0, 0x7fffffff, 1,
    193, 0, -2, 1,
    193, 0, 100, 0,
    193, 0, 6, 1,
};
#endif

#if defined ALL
// From the sketch pointers_copied_with_an_inner_record.
struct aggregates_3795243_In {
  int32_t *p;
  int32_t n;
  int32_t *q;
};
struct aggregates_3795243_Out {
  int32_t *pad;
  struct aggregates_3795243_In x;
  struct aggregates_3795243_In y;
  int32_t *last;
};
OPAQUE int32_t aggregates_3795243_use(int32_t n) {
  __asm__ volatile("" ::: "memory");
  return 0;
}
NOINLINE int32_t aggregates_3795243(bool c, bool e) {
  int32_t a = 1;
  int32_t b = 2;
  int32_t d = 3;
  int32_t z = 4;
  struct aggregates_3795243_Out s = {0};
  struct aggregates_3795243_Out t_ = {0};
  s.x.p = &a;
  s.x.q = &b;
  s.y.p = &d;
  s.y.q = &a;
  s.last = &z;
  t_.x.p = &z;
  t_.x.q = &z;
  t_.y.p = &z;
  t_.y.q = &z;
  t_.last = &z;
  struct aggregates_3795243_Out *w = e ? &t_ : &s;
  if (c)
    t_ = s;
  t_.x.p[0] = 9;
  return a * 1000 + b * 100 + d * 10 + z;
}
static const uint64_t aggregates_3795243_inputs[] = {
    9234, 0, 1, 1,
    1239, 0, 0, 0,
    1239, 0, 0, 1,
    9234, 0, 1, 0,
};
#endif

// From the sketch product_from_negated_product.
NOINLINE int32_t aggregates_22327506(int32_t x, int32_t y) {
  int32_t n = -x;
  o2_i32[0] = n / y;
  return y / x;
}
static const uint64_t aggregates_22327506_inputs[] = {
    0x323e2d2487827787, 70, 0x7fffffff, -1,
    0x49c88027e9d0d3ba, 168, 0xffffffffeeea1e13, 0xffffffffeeea1e12,
    0xf168916c3dba4db2, 201, 0x1115e1ec, 0x1115e1eb,
    0x8ac469df12129c9a, 32, 1, 0x7fffffff,
    0xa231b0bbf56fdace, 161, 0xffffffffeeea1e12, 0xffffffffeeea1e13,
    0x9b5b17709f3f0ba3, 210, -1, 0xffffffffeeea1e14,
    0x37232ddcc66aebc0, 33, 0x7fffffff, 4,
    0x2e435b8ce16c37a, 90, 0xffffffff80000001, 0xffffffffa14152fd,
    0x3632deebe66aebc0, 161, 0x1115e1ed, 0xffffffffeeea1e14,
    0x43fc75702d0ecd2a, 29, 6, 1,
    0xf68a0ceacd34e1ef, 150, 0xffffffffeeea1e13, 0xffffffff80000001,
    0x3719fb7623541aea, 235, 0xffffffffe4034615, 5,
};
static const uint64_t aggregates_22327506_palette[] = {0, -1, 0xffffffff80000001, 0, -3, 0x7fffffff, 1, 0x1115e1ed};
static const struct Array aggregates_22327506_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};

#if defined ALL
// From the sketch product_from_negated_product.
NOINLINE int64_t aggregates_29517021(int64_t x, int64_t y) {
  int64_t n = -x;
  o2_i64[0] = n / y;
  return x / y;
}
static const uint64_t aggregates_29517021_inputs[] = {
    0x6c3247d3eded6347, 77, -1, 0x8000000000000001,
    0x5adadef8d1a279ab, 68, 0x6dcbbce65908f5c5, 8,
    0x2ed78f9fe6560ac9, 198, -2, 1,
    0xf4e1b0d1eac9b0d6, 57, 0x835725a8fed9025b, -1,
    0xb8fd62fafaf4d3c8, 175, 1, 3,
    0xc2df73fe0ce752ae, 174, 0, -2,
    0x6c3247d3eded6347, 223, 0x7ffffffffffffffe, 0x8000000000000000,
    0x3632deebe66aeba1, 215, -1, 1,
    0xd046f3af60b8342f, 67, -1, -1,
    0x2f5f98965e7988c4, 192, -1, 0x7fffffffffffffff,
    0xc8c47c2860b83410, 67, 0, -1,
    0x56f2356af0e8d129, 118, 0, 0x3cce8c26bd152db1,
};
static const uint64_t aggregates_29517021_palette[] = {1, 0, 0x6756c93101dd68c9, 0, 0x8000000000000000, 0xe0fbb6631c22816, 3, 4};
static const struct Array aggregates_29517021_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch product_from_negated_product.
NOINLINE int32_t aggregates_46452327(int32_t x, int32_t y) {
  int32_t n = -x;
  o2_i32[0] = y * n;
  return y * x;
}
static const uint64_t aggregates_46452327_inputs[] = {
    0xf870e44fecc90b2f, 12, 0, 0,
    0x9099a8f211b26970, 150, -1, 0xfffffffffe000001,
    0xdf578cdebaa77df3, 210, 3, 2,
    0xecae497a12e262a, 85, -3, 1,
    0x22c1154c0161a59b, 234, 8, -2,
    0xcdc1d2eaf87d885a, 11, 1, 0x7fffffff,
    0x1128954e44e2b2f9, 42, -2, 1,
    0x30d72b9875afaf53, 0, 0x7fffffff, 0,
    0x5824253972000000, 7, 0, -1,
    0xbb6928843637d62b, 45, 0, 0x3674af89,
    0x90e903b23c2eb1ef, 172, 0xffffffff80000001, 0,
    0, 70, 0, 1,
};
static const uint64_t aggregates_46452327_palette[] = {0x7fffffff, -1, 0, 4, 0xffffffff80000000, 0xfffffffffe000000, 6, 0x2000001};
static const struct Array aggregates_46452327_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch read_of_another_object_between_stores.
struct aggregates_85563969_S {
  uint64_t a;
  uint64_t b;
};
OPAQUE uint64_t aggregates_85563969_both(struct aggregates_85563969_S *p, struct aggregates_85563969_S *q, uint64_t *t_, uint64_t x) {
  p[0] = ((struct aggregates_85563969_S){0});
  p[0].a = x;
  uint64_t r = t_[0];
  p[0].b = 7;
  return r;
}
NOINLINE uint64_t aggregates_85563969(uint64_t x, bool c) {
  uint64_t r = c;
  return r;
}
static const uint64_t aggregates_85563969_inputs[] = {
    0, 0, 128, 0,
    1, 0, 6, 1,
    0, 0, 7, 0,
    1, 0, 127, 1,
    1, 0, 7, 1,
    1, 0, 3, 1,
    1, 0, 1, 1,
    0, 0, 6, 0,
    1, 0, 0, 1,
    1, 0, 64, 1,
    1, 0, 129, 1,
    0, 0, 1, 0,
};
#endif

#if defined ALL
// From the sketch read_of_another_object_between_stores.
struct aggregates_9271021_S {
  uint32_t a;
  uint32_t b;
};
static struct aggregates_9271021_S aggregates_9271021_h = {3u, 4u};
static struct aggregates_9271021_S aggregates_9271021_g = {1u, 2u};
OPAQUE uint32_t aggregates_9271021_both(struct aggregates_9271021_S *p, struct aggregates_9271021_S *q, uint32_t *t_, uint32_t x) {
  p[0] = aggregates_9271021_h;
  p[0].a = x;
  uint32_t r = t_[0];
  p[0].b = 7;
  return r;
}
NOINLINE uint32_t aggregates_9271021_entry(uint32_t x, bool c) {
  uint32_t r = aggregates_9271021_both(&aggregates_9271021_g, &aggregates_9271021_g, c ? &aggregates_9271021_g.b : &aggregates_9271021_g.a, x);
  return r;
}
NOINLINE uint32_t aggregates_9271021(uint32_t x, bool c) {
  uint32_t outcome = aggregates_9271021_entry(x, c);
  aggregates_9271021_g = (struct aggregates_9271021_S){1u, 2u};
  return outcome;
}
static const uint64_t aggregates_9271021_inputs[] = {
    7, 0, 7, 0,
    4, 0, 8, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
    0xffffffce, 0, 0xffffffce, 0,
    0xffffffff, 0, 0xffffffff, 0,
    0x80000000, 0, 0x80000000, 0,
    4, 0, 1, 1,
    4, 0, 0, 1,
    0x4b8bf76a, 0, 0x4b8bf76a, 0,
    48, 0, 48, 0,
    4, 0, 51, 1,
    6, 0, 6, 0,
};
#endif

#if defined ALL
// From the sketch record_copied_as_bytes.
struct aggregates_63546857_B {
  uint16_t x;
  uint16_t y;
  uint32_t z;
};
OPAQUE uint32_t aggregates_63546857_all(struct aggregates_63546857_B *p) {
  return p[0].x + 3u * p[0].y + 5u * p[0].z;
}
NOINLINE uint32_t aggregates_63546857(uint16_t x, uint32_t y) {
  struct aggregates_63546857_B b = {x, 0x1234, y};
  struct aggregates_63546857_B out;
  out = b;
  memcpy(&out, &b, 6);
  out.y++;
  return aggregates_63546857_all(&out);
}
static const uint64_t aggregates_63546857_inputs[] = {
    15476, 0, 3, 298,
    0x9fec0901, 0, 65534, 0x86622a14,
    13985, 0, 2, 0,
    74883, 0, 60875, 5,
    79523, 0, 65535, 1,
    0xdee6cdfb, 0, 32767, 0x92fad179,
    0x8000c39f, 0, 36096, 0x80000000,
    14024, 0, 1, 8,
    0xdee728fa, 0, 32767, 0x92fae3ac,
    79496, 0, 65533, 0xfffffffc,
    14021, 0, 8, 6,
    0x3ad23, 0, 13983, 42593,
};
#endif

#if defined ALL
// From the sketch record_from_chosen_address.
struct aggregates_14554995_S {
  int16_t a;
  int32_t b;
};
static struct aggregates_14554995_S aggregates_14554995_g = {1, 2};
static struct aggregates_14554995_S aggregates_14554995_h = {3, 4};
static struct aggregates_14554995_S aggregates_14554995_out[2] = {{5, 6}, {7, 8}};
NOINLINE int32_t aggregates_14554995_entry(bool c, int32_t i) {
  __asm__ volatile("" : : "r"(&aggregates_14554995_g) : "memory");
  __asm__ volatile("" : : "r"(&aggregates_14554995_h) : "memory");
  __asm__ volatile("" : : "r"(aggregates_14554995_out) : "memory");
  struct aggregates_14554995_S *p;
  int32_t k;
  if (c) {
    p = &aggregates_14554995_g;
    k = 0;
  } else {
    p = &aggregates_14554995_h;
    k = i;
  }
  int32_t r = 0;
  aggregates_14554995_out[0] = p[0];
  __asm__ volatile("" ::: "memory");
  int32_t t = r * 100;
  int32_t t2 = aggregates_14554995_out[0].a * 10;
  int32_t t3 = t + t2;
  int32_t t4 = t3 + aggregates_14554995_out[1].b;
  return t4;
}
NOINLINE int32_t aggregates_14554995(bool c, int32_t i) {
  int32_t outcome = aggregates_14554995_entry(c, i);
  aggregates_14554995_g = (struct aggregates_14554995_S){1, 2};
  aggregates_14554995_h = (struct aggregates_14554995_S){3, 4};
  aggregates_14554995_out[0] = (struct aggregates_14554995_S){5, 6};
  aggregates_14554995_out[1] = (struct aggregates_14554995_S){7, 8};
  return outcome;
}
static const uint64_t aggregates_14554995_inputs[] = {
    18, 0, 1, 0,
    38, 0, 0, 1,
    38, 0, 0, 0,
    18, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch record_killed_through_a_pointer.
struct aggregates_13364924_S {
  uint8_t a[2];
};
static struct aggregates_13364924_S aggregates_13364924_g = {{1, 2}};
static struct aggregates_13364924_S aggregates_13364924_h = {{3, 4}};
OPAQUE uint8_t aggregates_13364924_sum(void) {
  return aggregates_13364924_g.a[0] + 3 * aggregates_13364924_g.a[1];
}
NOINLINE uint8_t aggregates_13364924_entry(uint8_t x, int32_t i, bool c) {
  struct aggregates_13364924_S *p = c ? &aggregates_13364924_g : (struct aggregates_13364924_S *)0;
  p[0] = aggregates_13364924_h;
  p[0] = ((struct aggregates_13364924_S){0});
  return aggregates_13364924_sum();
}
NOINLINE uint8_t aggregates_13364924(uint8_t x, int32_t i, bool c) {
  uint8_t outcome = aggregates_13364924_entry(x, i, c);
  aggregates_13364924_g = (struct aggregates_13364924_S){{1, 2}};
  return outcome;
}
static const uint64_t aggregates_13364924_inputs[] = {
    0, 0, 0, 1, 1,
    0, 0, 0, 0, 1,
    0, 0, 3, 0, 1,
    0, 0, 7, 1, 1,
    0, 0, 6, 1, 1,
    0, 0, 4, 1, 1,
    0, 0, 1, 1, 1,
    0, 0, 6, 0, 1,
    0, 0, 5, 1, 1,
    0, 0, 1, 0, 1,
    0, 0, 127, 1, 1,
    0, 0, 254, 0, 1,
};
#endif

#if defined ALL
// From the sketch record_returned_over_a_variable.
struct aggregates_99076760_S {
  int32_t a;
  int32_t b[6];
};
static struct aggregates_99076760_S aggregates_99076760_g;
static NOINLINE struct aggregates_99076760_S aggregates_99076760_make(int32_t x) {
  struct aggregates_99076760_S s = {x, {2, x}};
  return s;
}
NOINLINE int32_t aggregates_99076760_entry(int32_t x, bool c) {
  struct aggregates_99076760_S s = {0};
  aggregates_99076760_g.a = 5;
  aggregates_99076760_g.b[1] = 6;
  {
    struct aggregates_99076760_S t_ = aggregates_99076760_make(x);
    aggregates_99076760_g = t_;
  }
  if (c)
    s = aggregates_99076760_make(~x);
  return aggregates_99076760_g.a ^ s.b[c];
}
NOINLINE int32_t aggregates_99076760(int32_t x, bool c) {
  int32_t outcome = aggregates_99076760_entry(x, c);
  aggregates_99076760_g = (struct aggregates_99076760_S){0};
  return outcome;
}
static const uint64_t aggregates_99076760_inputs[] = {
    -1, 0, 3, 1,
    2, 0, 2, 0,
    -1, 0, 0x7fffffff, 1,
    -1, 0, 0, 1,
    -1, 0, 0xffffffffa3df866b, 1,
    -1, 0, -2, 1,
    -1, 0, 0xffffffff80000000, 1,
    1, 0, 1, 0,
    -1, 0, 0x7ffffffe, 1,
    -1, 0, 0xffffffffe9410938, 1,
    0, 0, 0, 0,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
};
#endif

#if defined ALL
// From the sketch record_returned_over_a_variable.
struct aggregates_9953302_S {
  uint64_t a;
  uint64_t b[6];
};
static NOINLINE struct aggregates_9953302_S aggregates_9953302_make(uint64_t x) {
  struct aggregates_9953302_S s = {x, {2, x}};
  return s;
}
NOINLINE uint64_t aggregates_9953302(uint64_t x, bool c) {
  struct aggregates_9953302_S s = {0};
  s.a = 5;
  s.b[1] = 6;
  if (c) {
    struct aggregates_9953302_S t_ = aggregates_9953302_make(x);
    s = t_;
  }
  if (c)
    s = aggregates_9953302_make(~x);
  return s.a ^ s.b[c];
}
static const uint64_t aggregates_9953302_inputs[] = {
    0, 0, -3, 1,
    0, 0, 1, 1,
    0, 0, 0, 1,
    0, 0, 0x8000000000000000, 1,
    0, 0, -8, 1,
    0, 0, 4, 1,
    0, 0, -1, 1,
    0, 0, 0x7fffffffffffffff, 1,
    0, 0, -2, 1,
    5, 0, 2, 0,
    0, 0, 7, 1,
    0, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch record_seen_through_bytes_and_split.
struct aggregates_22603265_S {
  uint32_t a;
  uint16_t b;
  uint16_t c;
  uint32_t d;
};
static struct aggregates_22603265_S aggregates_22603265_g = {0x1020304u, 1286, 1800, 0x90a0b0cu};
static struct aggregates_22603265_S aggregates_22603265_h;
OPAQUE uint64_t aggregates_22603265_all(struct aggregates_22603265_S *p) {
  return p[0].a + 3ull * p[0].b + 5ull * p[0].c + 7ull * p[0].d;
}
NOINLINE uint64_t aggregates_22603265_entry(uint32_t x) {
  __asm__ volatile("" : : "r"(&aggregates_22603265_g) : "memory");
  struct aggregates_22603265_S s = aggregates_22603265_g;
  STORE(uint16_t, (uint8_t *)&s + 4, x);
  uint32_t r = LOAD(uint16_t, (uint8_t *)&s + 0);
  aggregates_22603265_h = s;
  return aggregates_22603265_all(&aggregates_22603265_h) + x;
}
NOINLINE uint64_t aggregates_22603265(uint32_t x) {
  uint64_t outcome = aggregates_22603265_entry(x);
  aggregates_22603265_g = (struct aggregates_22603265_S){0x1020304u, 1286, 1800, 0x90a0b0cu};
  aggregates_22603265_h = (struct aggregates_22603265_S){0};
  return outcome;
}
static const uint64_t aggregates_22603265_inputs[] = {
    0x4048738c, 0, 3,
    0xb26b92d0, 0, 0x722307d4,
    0x40487380, 0, 0,
    0x40487384, 0, 1,
    0x1404b737c, 0, 0xffffffff,
    0x1404b7378, 0, 0xfffffffe,
    0x1404b7364, 0, 0xfffffff9,
    0x40487390, 0, 4,
    0xc0487380, 0, 0x80000000,
    0x40487388, 0, 2,
    0xc04b737c, 0, 0x7fffffff,
    0x404873a4, 0, 9,
};
#endif

#if defined ALL
// From the sketch record_split_into_scalars.
struct aggregates_9991452_In {
  int16_t a;
  uint8_t b;
};
struct aggregates_9991452_S {
  struct aggregates_9991452_In x;
  uint16_t pad;
  struct aggregates_9991452_In y;
  int16_t m[2];
};
static struct aggregates_9991452_S aggregates_9991452_g = {{1, 2}, 0, {0, 0}, {0, 0}};
OPAQUE uint64_t aggregates_9991452_all(struct aggregates_9991452_S *p) {
  return p[0].x.a + 3u * p[0].x.b + 5u * p[0].y.a + 7u * p[0].y.b + 9u * p[0].m[0] + 11u * p[0].m[1];
}
NOINLINE uint64_t aggregates_9991452_entry(int16_t x, int32_t i, bool c) {
  __asm__ volatile("" : : "r"(&aggregates_9991452_g) : "memory");
  struct aggregates_9991452_S s = aggregates_9991452_g;
  struct aggregates_9991452_S t_ = {0};
  s.y.a = x;
  s.m[1] = 5;
  t_.x = s.y;
  t_.y.a++;
  s.x = t_.y;
  aggregates_9991452_g = s;
  return aggregates_9991452_all(&aggregates_9991452_g) + s.y.a + t_.y.b;
}
NOINLINE uint64_t aggregates_9991452(int16_t x, int32_t i, bool c) {
  uint64_t outcome = aggregates_9991452_entry(x, i, c);
  aggregates_9991452_g = (struct aggregates_9991452_S){{1, 2}, 0, {0, 0}, {0, 0}};
  return outcome;
}
static const uint64_t aggregates_9991452_inputs[] = {
    38, 0, -3, 1, 1,
    56, 0, 0, 0, 1,
    1784, 0, 288, 1, 1,
    0xffff6900, 0, -6452, 1, 1,
    74, 0, 3, 0, 1,
    62, 0, 1, 1, 0,
    50, 0, -1, 0, 1,
    0x30032, 0, 32767, 1, 1,
    86, 0, 5, 0, 1,
    0xffffff72, 0, -33, 1, 1,
    104, 0, 8, 1, 1,
    74, 0, 3, 1, 1,
};
#endif

#if defined ALL
// From the sketch records_swapped_in_a_loop.
struct aggregates_7250472_S {
  int8_t a;
  uint32_t b : 17;
  int32_t c : 6;
  uint64_t d;
};
static struct aggregates_7250472_S aggregates_7250472_g = {1, 2u, -3, 4ull};
OPAQUE uint64_t aggregates_7250472_all(struct aggregates_7250472_S s) {
  return s.a + 3u * s.b + 5u * s.c + 7u * (uint32_t)s.d;
}
NOINLINE uint64_t aggregates_7250472_entry(int8_t x, int32_t n) {
  __asm__ volatile("" : : "r"(&aggregates_7250472_g) : "memory");
  struct aggregates_7250472_S s = aggregates_7250472_g;
  struct aggregates_7250472_S t_ = {x, 1, 2, 3};
  for (int32_t i = 0; i < n; i++) {
    struct aggregates_7250472_S u = s;
    s = t_;
    t_ = u;
    t_.d++;
  }
  return aggregates_7250472_all(s) * 3 + t_.b;
}
NOINLINE uint64_t aggregates_7250472(int8_t x, int32_t n) {
  uint64_t outcome = aggregates_7250472_entry(x, n);
  aggregates_7250472_g = (struct aggregates_7250472_S){1, 2u, -3, 4ull};
  return outcome;
}
static const uint64_t aggregates_7250472_inputs[] = {
    140, 0, 5, 3,
    82, 0, 0, 2,
    0x2fffffee8, 0, -128, 1,
    65, 0, -13, 1,
    131, 0, 2, 3,
    98, 0, -2, 1,
    61, 0, 127, 0,
    122, 0, -1, 3,
    125, 0, 7, 1,
    122, 0, 6, 1,
    104, 0, 0, 1,
    134, 0, 3, 3,
};
#endif

#if defined ALL
// From the sketch restrict_after_inlining.
INLINE int32_t aggregates_26080954_step(uint8_t *restrict to, uint8_t *restrict from) {
  to[0] = from[0] + 1;
  return 0;
}
NOINLINE uint8_t aggregates_26080954(uint8_t *p, uint8_t *q) {
  aggregates_26080954_step(p, q + 4);
  uint8_t r = p[0];
  aggregates_26080954_step(p + 4, q);
  aggregates_26080954_step(p, q + 4);
  int32_t t = r ^ p[0];
  return t ^ q[4];
}
static const uint64_t aggregates_26080954_inputs[] = {
    0xa4da706987555bbb, 2, 3, 3,
    0xfcf8785d4933cb5a, 115, 1, 2,
    0xb9a613e0c96a0fd3, 225, 3, 0,
    0x646979d4d524d4bf, 83, 3, 0,
    0x860f167df22bb4be, 15, 1, 0,
    0x2040ea1dea2a87e9, 49, 2, 1,
    0xc284129623914430, 232, 3, 2,
    0x1f8e3707b260d9cc, 154, 1, 1,
    0xa89d4e8fe8c5929, 214, 1, 3,
    0xab573d3e904570b2, 10, 1, 3,
    0x973a7b81e63bdd00, 233, 1, 3,
    0xb01b0cca7afbe2c1, 147, 3, 0,
};
static const uint64_t aggregates_26080954_palette[] = {0, 123, -1, -5, 0, 0, 1, 7};
static const struct Array aggregates_26080954_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch restrict_in_three_calls.
static inline int32_t aggregates_41907394_step(uint8_t *restrict to, uint8_t *restrict from) {
  to[0] = from[0] + 1;
  return 0;
}
NOINLINE int32_t aggregates_41907394(uint8_t *p, uint8_t *q) {
  aggregates_41907394_step(a16_u8 + 8, q);
  aggregates_41907394_step(p, a16_u8 + 9);
  aggregates_41907394_step(a16_u8 + 10, q);
  return 0;
}
static const uint64_t aggregates_41907394_inputs[] = {
    0xe1a125ff086a7d71, 161, 1, 1,
    0xebdf1899ff83313b, 174, 0, 1,
    0xdc4671833449d244, 213, 1, 3,
    0x1f40c8e578f10173, 15, 3, 0,
    0x1b21d4ca5680766, 163, 1, 3,
    0x6776d7f2f6a4eb2d, 97, 0, 0,
    0xeb2b4e02f369ede1, 157, 3, 3,
    0xa52c156760277ac, 97, 2, 3,
    0xe3b7aaed8e4b0787, 190, 3, 0,
    0xb7a5590554618e82, 76, 2, 3,
    0x90673557186a1199, 125, 3, 2,
    0x5ebed3c1af7f9334, 173, 2, 2,
};
static const uint64_t aggregates_41907394_palette[] = {255, 254, 7, 2, -2, 8, 90, 80};
static const struct Array aggregates_41907394_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch restrict_in_three_calls.
static inline int32_t aggregates_4398683_step(int32_t *restrict to, int32_t *restrict from) {
  to[0] = from[0] + 1;
  return 0;
}
NOINLINE int32_t aggregates_4398683(int32_t *p, int32_t *q) {
  aggregates_4398683_step(p, a16_i32 + 8);
  aggregates_4398683_step(a16_i32 + 9, q);
  aggregates_4398683_step(p, a16_i32 + 10);
  return 0;
}
static const uint64_t aggregates_4398683_inputs[] = {
    0xc795ad9e7cb167f3, 21, 1, 2,
    0xe674a7cf5ad2b9c7, 15, 3, 3,
    0x51804ee59f3ea7d7, 147, 2, 1,
    0xa3dc8ee88e3155a2, 157, 0, 1,
    0xb034679f362f1b24, 16, 0, 0,
    0x89a4976915c94cf7, 26, 2, 1,
    0xe52f6c9eedb41b70, 162, 3, 1,
    0xc4d73f47fe76b495, 20, 2, 2,
    0x1e9baf63f3936a9d, 45, 0, 2,
    0x6753e6ec2c376fa2, 28, 0, 2,
    0x773e592ccea4f8c, 212, 2, 0,
    0x438868acfb166305, 196, 0, 2,
};
static const uint64_t aggregates_4398683_palette[] = {0x7fffffff, 0x7ffffffe, 0xffffffff80000000, 0xa0be3666, 9, 0x6c81599f, 97, 9};
static const struct Array aggregates_4398683_arrays[] = {{a16_i32, 16, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch same_bits_at_two_widths.
NOINLINE int64_t aggregates_47393099(uint32_t *p) {
  return LOAD(uint32_t, p) + (3 * (int64_t)LOAD(int8_t, p + 0)) % 1000;
}
static const uint64_t aggregates_47393099_inputs[] = {
    ENDIAN(0xef8790574e222ee1, 0xef8790574e227273), 37, 0,
    0xf60a0a009ca2f7fc, 41, 2,
    ENDIAN(0x2c1d697599c1ffa0, 0x2c1d697599c1fcb8), 122, 3,
    ENDIAN(0xdd955bab221b08c, 0xdd955bab221b02f), 185, 3,
    ENDIAN(0x1d085783590d0f36, 0x1d085783590d0f93), 201, 0,
    ENDIAN(0x78868b36efc5adb0, 0x78868b36efc5aa0e), 228, 1,
    0xd1af5d1ace12b326, 147, 1,
    ENDIAN(0x87ce653b86c927f, 0x87ce653b86c91c5), 135, 1,
    ENDIAN(0x9c6f4d58900fce4e, 0x9c6f4d58900f9fce), 25, 3,
    ENDIAN(0xe87d9759b3fb2f8c, 0xe87d9759b3fb372d), 6, 0,
    ENDIAN(0x3ded26e796908e58, 0x3ded26e796909e54), 60, 0,
    ENDIAN(0xc722953d0b8adbb, 0xc722953d0b8df23), 163, 2,
};
static const uint64_t aggregates_47393099_palette[] = {0x41216787, 0, 0, 9, 8, 0x467860be, 0x80000000, 12};
static const struct Array aggregates_47393099_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch same_bits_at_two_widths.
NOINLINE int64_t aggregates_79257726(uint8_t *p) {
  return LOAD(uint8_t, p) - (3 * (int64_t)LOAD(int8_t, p + 1)) % 1000;
}
static const uint64_t aggregates_79257726_inputs[] = {
    0x8248b90d8574d574, 198, 3,
    0x55c4cd803cff6533, 12, 2,
    0xd3d847017493dd9, 35, 0,
    0xb65f54ebdc363296, 178, 3,
    0x46d1cb3ad8198859, 161, 1,
    0, 176, 2,
    0xe30cf178ae6c48fe, 197, 2,
    0x4a7fe0126dee010b, 129, 3,
    0x8f614807e0231d8d, 62, 3,
    0xf018fd9b6cb4a293, 43, 2,
    0x76d959763c721581, 199, 3,
    0x78507f3b4998916, 212, 0,
};
static const uint64_t aggregates_79257726_palette[] = {9, 1, 127, -3001, 3, 0, -7, 127};
static const struct Array aggregates_79257726_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch same_bits_at_two_widths.
NOINLINE int64_t aggregates_87796593(uint32_t *p) {
  int64_t t = 3 * (int64_t)LOAD(int32_t, p + 0);
  return LOAD(uint32_t, p) + t % 1000;
}
static const uint64_t aggregates_87796593_inputs[] = {
    0xb34a4a45428f968e, 204, 0,
    0x2ca8e2f3c9d9f302, 91, 0,
    0x8583ad2eb3383ff4, 8, 1,
    0x7935859b86c2c2ee, 0, 1,
    0x492fbc3e5fb7e4cd, 206, 0,
    0x845f7303c03ea24c, 159, 3,
    0x8bb8d68821f9d8c, 63, 3,
    0x6565d43a32926332, 220, 2,
    0x3adaad0f7d607a84, 64, 3,
    0x53ad9951fc383362, 107, 3,
    0x8bb8d87821f9c18, 63, 2,
    0x43bd381224f7ad95, 29, 3,
};
static const uint64_t aggregates_87796593_palette[] = {2, 1, -1, 0, 0xfbe42657, 0xffffffff, -1, 0};
static const struct Array aggregates_87796593_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch sign_shifted_into_stored_bytes.
NOINLINE uint32_t aggregates_15424098(int64_t x) {
  int64_t t = x >> 56;
  uint64_t top = (uint64_t)t;
  uint64_t u = x >> 32;
  return top | ((u >> 8) & 0xff00) | ((u << 8) & 0xff0000) | (u << 24);
}
static const uint64_t aggregates_15424098_inputs[] = {
    0, 0, 9,
    0xffffffff, 0, -1,
    0x42dc0a5b, 0, 0x5b0adc429b6d1a06,
    0xffffff80, 0, 0x8000000000000000,
    0x5742e82c, 0, 0x2ce842578e4d640f,
    0xffffffde, 0, 0xde2fe995e71248e7,
    0xffffff7f, 0, 0x7fffffffffffffff,
    0xffffffff, 0, -192,
    0, 0, 2,
    0, 0, 1792,
    0, 0, 1791,
    0, 0, 193,
};
#endif

#if defined ALL
// From the sketch signed_sum_from_another_branch.
NOINLINE int32_t aggregates_15537489(int32_t x, int32_t y, bool c) {
  if (1)
    o2_i32[0] = x + 1;
  uint32_t u = (uint32_t)x + 1u;
  int32_t back = u;
  return back < x;
}
static const uint64_t aggregates_15537489_inputs[] = {
    0x94012e2ff0fb10f2, 8, 1, 5, 1,
    0, 152, -1, -2, 1,
    0x1758908e963d08ee, 176, 0x57eebe1a, 0, 1,
    0x77e501edda4f2acb, 166, 0, 1, 0,
    0x3f4b1c75ee87439, 161, 0xffffffff80000001, 3, 0,
    0xc6e86c9a43b12976, 178, -2, 0, 0,
    0xf0b8f3f81d448a18, 13, 0x7ffffffe, 0xffffffff80000000, 0,
    0xf2ac04bda5a74b5a, 178, 0xffffffff80000002, 0, 0,
    0xb8c68b3289418727, 62, 9, 0xffffffff80000000, 1,
    0xeeeac8fa25a74b5a, 178, 2, 0, 0,
    0x337603dee87439, 182, 1, 1, 0,
    0x187772a6eb8bd5ae, 212, 31, 6, 1,
};
static const uint64_t aggregates_15537489_palette[] = {5, 0, 0xf94d0eab, 2, 0x4a6e5767, -3, 1, 6};
static const struct Array aggregates_15537489_arrays[] = {{o2_i32, 2, I32, 'o'}, {0}};
#endif

// From the sketch signed_sum_from_another_branch.
NOINLINE int32_t aggregates_30014827(int64_t x, int64_t y, bool c) {
  if (c)
    o2_i64[0] = x - 1;
  uint64_t u = (uint64_t)x - 1ull;
  int64_t back = u;
  return back < x;
}
static const uint64_t aggregates_30014827_inputs[] = {
    0x60dcda2e4cd12160, 234, 0xffffffff, 0x8000000000000000, 1,
    0x8c005e5a9c5327b2, 132, 2, -1, 1,
    0x73b4bf5aeded6366, 91, 0, 1, 1,
    0xdb4535b4dfeae3f9, 170, 0x811689f6f1ae455b, 3, 1,
    0x2f5f98965e7988e3, 192, 1, 2, 1,
    0xd1830e9ef87d8898, 109, 0xc3b8b2486d65e5b4, 0, 0,
    0x7c3ec43c8000001f, 107, 0x8000000000000001, 1, 1,
    0x9a7bc331168766b4, 32, 0xfffffffe, 0x63b6b8214794444, 1,
    0x30eacc52e66aebdf, 25, 0x7fffffffffffffff, 0x66c3e9142551fa6, 1,
    0x626c125134ac3a87, 178, -1, 0x495f030851030bcf, 1,
    0xd001826a5feae3f9, 170, 0x811689f771ae455c, 3, 1,
    0x94012e2ff0fb1111, 17, 3, 0x666d666d1b018ec1, 1,
};
static const uint64_t aggregates_30014827_palette[] = {-2, 0, 0, 2, -3, 0, 1, 0x8000000000000001};
static const struct Array aggregates_30014827_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};

#if defined ALL
// From the sketch store_killed_by_part_of_its_target.
struct aggregates_16685341_S {
  uint32_t a;
  uint32_t b;
};
OPAQUE uint64_t aggregates_16685341_sum(struct aggregates_16685341_S *p) {
  return p[0].a + 3u * p[0].b;
}
NOINLINE uint64_t aggregates_16685341(uint32_t x, bool c) {
  struct aggregates_16685341_S s = {1, 2};
  struct aggregates_16685341_S t_ = {x, 5};
  __asm__ volatile("" : : "r"(&s) : "memory");
  __asm__ volatile("" : : "r"(&t_) : "memory");
  struct aggregates_16685341_S *p = c ? &s : (struct aggregates_16685341_S *)0;
  p[0].b = x;
  p[0] = ((struct aggregates_16685341_S){0});
  return aggregates_16685341_sum(&s);
}
static const uint64_t aggregates_16685341_inputs[] = {
    0, 0, 1, 1,
    0, 0, 0x3e924b9e, 1,
    0, 0, 7, 1,
    0, 0, 0xfffffffe, 1,
    0, 0, 0xffffffff, 1,
    0, 0, 0, 1,
    0, 0, 0xfffffffd, 1,
    0, 0, 2, 1,
    0, 0, 21, 1,
    0, 0, 0xe7d416e6, 1,
    0, 0, 6, 1,
    0, 0, 8, 1,
};
#endif

#if defined ALL
// From the sketch store_killed_in_one_of_two_elements.
struct aggregates_16867372_S {
  uint8_t a[4];
  uint8_t rest[9];
};
static struct aggregates_16867372_S aggregates_16867372_g = {{1, 2, 0, 0}, {3, 0, 0, 0, 0, 0, 0, 0, 0}};
OPAQUE uint64_t aggregates_16867372_sum(struct aggregates_16867372_S *p) {
  return p[0].a[0] + 3u * p[0].a[1] + 5u * p[0].rest[0];
}
NOINLINE uint64_t aggregates_16867372_entry(uint8_t x, int32_t i) {
  aggregates_16867372_g = ((struct aggregates_16867372_S){0});
  aggregates_16867372_g.a[i] = x;
  aggregates_16867372_g.rest[0] = x;
  return aggregates_16867372_sum(&aggregates_16867372_g);
}
NOINLINE uint64_t aggregates_16867372(uint8_t x, int32_t i) {
  uint64_t outcome = aggregates_16867372_entry(x, i);
  aggregates_16867372_g = (struct aggregates_16867372_S){{1, 2, 0, 0}, {3, 0, 0, 0, 0, 0, 0, 0, 0}};
  return outcome;
}
static const uint64_t aggregates_16867372_inputs[] = {
    1362, 0, 227, 0,
    16, 0, 2, 1,
    0, 0, 0, 0,
    40, 0, 5, 1,
    6, 0, 1, 0,
    1524, 0, 254, 0,
    1530, 0, 255, 0,
    1016, 0, 127, 1,
    8, 0, 1, 1,
    24, 0, 4, 0,
    18, 0, 3, 0,
    48, 0, 6, 1,
};
#endif

#if defined ALL
// From the sketch store_killed_through_a_pointer.
static uint64_t aggregates_44069579_g[4];
static uint64_t aggregates_44069579_one;
OPAQUE uint64_t aggregates_44069579_sum(void) {
  return aggregates_44069579_g[0] + 3 * aggregates_44069579_g[1] + 5 * aggregates_44069579_one;
}
NOINLINE uint64_t aggregates_44069579_entry(uint64_t x, int32_t i, bool c) {
  uint64_t *p = c ? &aggregates_44069579_one : aggregates_44069579_g;
  aggregates_44069579_one = c;
  p[0] = 5;
  return aggregates_44069579_sum();
}
NOINLINE uint64_t aggregates_44069579(uint64_t x, int32_t i, bool c) {
  uint64_t outcome = aggregates_44069579_entry(x, i, c);
  aggregates_44069579_g[0] = 0;
  aggregates_44069579_g[1] = 0;
  aggregates_44069579_g[2] = 0;
  aggregates_44069579_g[3] = 0;
  aggregates_44069579_one = 0;
  return outcome;
}
static const uint64_t aggregates_44069579_inputs[] = {
    5, 0, 5, 1, 0,
    25, 0, 1, 1, 1,
    25, 0, 1, 0, 1,
    25, 0, 0, 1, 1,
    25, 0, -1, 0, 1,
    25, 0, 5, 0, 1,
    25, 0, 2, 0, 1,
    25, 0, 0x7fffffffffffffff, 0, 1,
    25, 0, 3, 0, 1,
    5, 0, 0x8000000000000000, 0, 0,
    25, 0, 0xffffffff, 1, 1,
    25, 0, 0x7fffffffffffffff, 1, 1,
};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_1089711(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  memset(q, 1, 3);
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_1089711_inputs[] = {
    ENDIAN(0x10ef792640612188, 0x20f7a756cdf378a4), 14, 0, 0, 0,
    0x271564c8560a6e0b, 87, 1, 2, 0xfffffffe,
    0xed38e888b67b3c36, 140, 0, 1, 6,
    ENDIAN(0xccea112465dbdc67, 0x687e76fa4cdbdc67), 89, 0, 2, 1,
    ENDIAN(0x8a4bc34d14c092dc, 0x683642d4bbcda08b), 54, 0, 2, 3,
    ENDIAN(0xd098cb79719f1f2a, 0x38547108cab1bbe3), 103, 3, 1, 4,
    ENDIAN(0x36d0664d76d5849d, 0xcc273299e12d7a66), 144, 2, 2, 3,
    ENDIAN(0xadbb06da6341f705, 0x8fb41b7ad4bf7f7e), 37, 0, 0, 0xffffffff,
    ENDIAN(0xf4a5d5a7f243a593, 0x3de744e67ac8c32c), 114, 3, 2, 0xfffffffe,
    ENDIAN(0x5541fae3d5af26db, 0xd23c43c9158f2ce4), 221, 0, 3, 0xffffffff,
    ENDIAN(0x9fc2f2982788c383, 0xedbad908a80b3b0a), 107, 1, 0, 0,
    ENDIAN(0x60ae24b44f1593ad, 0xa0ce59eb8402f6f4), 165, 1, 1, 3,
};
static const uint64_t aggregates_1089711_palette[] = {2, 0x7fffffff, -3, -3, 0, 1, -1, 0xd428fb37};
static const struct Array aggregates_1089711_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_16620100(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  q[8] = x;
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_16620100_inputs[] = {
    0x6c120e8847a22f20, 14, 0, 0, 0,
    0x2f9ab17795d523b6, 87, 1, 2, 0xfffffffe,
    0x98c994be45a004d7, 140, 0, 1, 16,
    0xcd7d2dd969e9ab12, 89, 0, 2, 1,
    0xc96c710e0dcf3668, 54, 0, 2, 3,
    0x4dc8f606ac0dcc59, 37, 0, 0, 0xffffffff,
    0x3364a81da035fd0f, 103, 3, 1, 9,
    0x1221a399663d4cbe, 144, 2, 2, 3,
    0x932e7db8d03f27f2, 197, 0, 0, 0xfffffffd,
    0xdd9654b2203c894e, 105, 0, 3, 0x80000000,
    0x38c436f4f5465e3, 114, 3, 2, 0xfffffffe,
    0x87b9bf688cc6b048, 221, 0, 3, 0xffffffff,
};
static const uint64_t aggregates_16620100_palette[] = {7, 0x7fffffff, -8, -8, 0, 1, -1, 0xd428fb37};
static const struct Array aggregates_16620100_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_22998091(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  if (x > 3)
    p[1] = 0;
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_22998091_inputs[] = {
    0x271564c8560a6e0b, 87, 1, 2, 0xfffffffe,
    0x693689d8d16986a4, 14, 0, 0, 0,
    0xc4f7e12a2a1ef567, 89, 0, 2, 1,
    0x8234df56fa743d8b, 54, 0, 2, 3,
    0x1eabfb73403a0f09, 151, 3, 2, 2,
    0xea4ac1ca330774e3, 103, 3, 1, 4,
    0xe00c8d7c55be067e, 37, 0, 0, 0xffffffff,
    0x751ec3de8a02666, 144, 2, 2, 0x80000003,
    0xdc9be6e80246a7e7, 105, 0, 3, 0x80000000,
    0x299957f8049e35e4, 221, 0, 3, 0x7fffffff,
    0xed38e888b67b3c36, 140, 0, 1, 6,
    0x7bedd42486932a2c, 114, 3, 2, 0xfffffffe,
};
static const uint64_t aggregates_22998091_palette[] = {2, 0x7fffffff, -3, -3, 0, 1, -1, 0xd428fb37};
static const struct Array aggregates_22998091_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_24488157(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  STORE(uint8_t, q + 1, x);
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_24488157_inputs[] = {
    0x693689d8d16986a4, 14, 0, 0, 0,
    ENDIAN(0xbed23bdd0d2a6802, 0x125e44ce5f0a6e0b), 87, 1, 2, 0xfffffffe,
    ENDIAN(0x6bd0a3b769001d7c, 0xb1e8f93b517b3c36), 140, 0, 1, 1,
    ENDIAN(0xe752efa6386fcd, 0xecd940f767743d8b), 54, 0, 2, 3,
    0x5a4863e74792f6db, 197, 0, 0, 0xfffffffd,
    0x655dd5d96721c4ec, 37, 0, 0, 0xffffffff,
    0x2f920b1f258a5054, 103, 3, 1, 0,
    0x751ec3de8a02666, 144, 2, 2, 3,
    ENDIAN(0x797d3b62beaa6352, 0xa2eb7b56acaa6352), 151, 3, 2, 2,
    ENDIAN(0xdd965dc33b460540, 0xdc9be6e80246a7e7), 105, 0, 3, 0x80000000,
    ENDIAN(0xc4f7e12a2a1ef567, 0xd9af0124211ef567), 89, 0, 2, 1,
    ENDIAN(0x129b074aa4ad4b6b, 0xe1b9af12f7932a2c), 114, 3, 2, 0xfffffffe,
};
static const uint64_t aggregates_24488157_palette[] = {2, 0x7fffffff, -3, 0, 10, 1, -1, 0xd428fb37};
static const struct Array aggregates_24488157_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_27751122(int16_t *p, int16_t *q, int16_t x) {
  int16_t old = p[1];
  q[8] = x;
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_27751122_inputs[] = {
    0xc9f85bdc263ac1d2, 15, 2, 0, 0,
    0xaba3deae9c550bc8, 74, 0, 0, 1,
    0x2ab9cd7df4b4ad3d, 194, 0, 0, 9,
    0x534a5d40efa4ef0d, 27, 1, 2, 2,
    0xd3b41208de6d46a1, 133, 0, 2, -32768,
    0xdfa5e685e7675619, 63, 1, 3, 0,
    0xacb772eabd7e2963, 29, 3, 1, 4,
    0xc5da60057a340b9c, 138, 2, 2, -1,
    0x4db9034d4c5cb588, 67, 1, 2, -32767,
    0x622dacc9e4f535ab, 128, 3, 2, 32767,
    0x2efc2643ae054ea9, 199, 3, 0, 1,
    0xce1b1454e492898e, 124, 3, 2, 0,
};
static const uint64_t aggregates_27751122_palette[] = {256, 256, 0, 257, 53559, 0, 0, 3};
static const struct Array aggregates_27751122_arrays[] = {{a16_i16, 16, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_41554023(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  q[8] = x;
  p[2] = old;
  return 0;
}
static const uint64_t aggregates_41554023_inputs[] = {
    0x1ab6c4564b333f37, 14, 0, 0, 0,
    0xc757888c4cf51dad, 87, 1, 2, 0xfffffffe,
    0xa9e038fce137c1bc, 140, 0, 1, 5,
    0xe2cbd73dd583d52b, 89, 0, 2, 1,
    0x8a26339216a85b72, 165, 1, 1, 8,
    0xccf865036e494741, 10, 3, 2, 0xfffffffd,
    0xb2f901e94908351c, 105, 0, 3, 0x80000000,
    0x9d0868ccf860da61, 221, 0, 3, 0xffffffff,
    0x371c9c8d5ab261e0, 114, 3, 2, 0xfffffffe,
    0x43dd8879001dd1b, 54, 0, 2, 3,
    0xe885a416445f6575, 107, 1, 0, 0,
    0xd6e16b1a86c6ddd, 151, 3, 2, 2,
};
static const uint64_t aggregates_41554023_palette[] = {0, 1, 0, 1, -8, 1, 0, 0x7fffffff};
static const struct Array aggregates_41554023_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_61215350(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  q[8] = x;
  p[1] = (uint8_t)old;
  return 0;
}
static const uint64_t aggregates_61215350_inputs[] = {
    0x6c120e8847a22f20, 14, 0, 0, 0,
    0x4c8b7724fbab0ab6, 87, 1, 2, 0xfffffffe,
    0x92370728363167d7, 140, 0, 1, 16,
    0xcd7d2dd969e9ab12, 89, 0, 2, 1,
    0x71ed2a3da0d8a40f, 103, 3, 1, 9,
    0x891a185119711359, 37, 0, 0, 0xffffffff,
    0x8158a3fcc564e4bc, 172, 3, 2, 3,
    0xdd9654b2203c894e, 105, 0, 3, 0x80000000,
    0x23e1393f7914b6e3, 114, 3, 2, 0xfffffffe,
    0x932e7db8d03f27f2, 197, 0, 0, 0xfffffffd,
    0x87b9bf688cc6b048, 221, 0, 3, 0xffffffff,
    0x870510b2e167aa68, 54, 0, 2, 3,
};
static const uint64_t aggregates_61215350_palette[] = {7, 0x7fffffff, -8, -8, 0, 1, -1, 0xd428fb37};
static const struct Array aggregates_61215350_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_66093566(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  q[0] = x;
  p[1] = old;
  return 0;
}
static const uint64_t aggregates_66093566_inputs[] = {
    0xcebac6a7bae2200f, 14, 0, 0, 0,
    0x271564c8560a6e0b, 87, 1, 2, 0xfffffffe,
    0xed38e888b67b3c36, 140, 0, 1, 1,
    0x53951ce86acf57aa, 54, 0, 2, 3,
    0x2ac39000659cd4f7, 197, 0, 0, 0xfffffffd,
    0xffd9990a7da92b81, 37, 0, 0, 0xffffffff,
    0xf59b3cd7da446f8e, 103, 3, 1, 0,
    0x389e4233e8e4496b, 144, 2, 2, 3,
    0x797d3b62beaa6352, 151, 3, 2, 2,
    0xdfff463f5ec68fc3, 105, 0, 3, 0x80000000,
    0xc4f7e12a2a1ef567, 89, 0, 2, 1,
    0xb889fbfc553cde, 114, 3, 2, 0xfffffffe,
};
static const uint64_t aggregates_66093566_palette[] = {2, 0x7fffffff, -3, 0, 10, 1, -1, 0xd428fb37};
static const struct Array aggregates_66093566_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_of_what_is_there.
NOINLINE int32_t aggregates_93541856(uint32_t *p, uint32_t *q, uint32_t x) {
  uint32_t old = p[1];
  q[8] = x;
  p[1] = (int16_t)old;
  return 0;
}
static const uint64_t aggregates_93541856_inputs[] = {
    0x6c120e8847a22f20, 14, 0, 0, 0,
    0x2f9ab17795d523b6, 87, 1, 2, 0xfffffffe,
    0x84bd46c9934104d7, 140, 0, 1, 16,
    0xcd7d2dd969e9ab12, 89, 0, 2, 1,
    0x74a19f496d293668, 54, 0, 2, 3,
    0x44bfa7aa2c0dcc59, 37, 0, 0, 0xffffffff,
    0x8158a3fcc564e4bc, 172, 3, 2, 3,
    0x3364a81da035fd0f, 103, 3, 1, 9,
    0x932e7db8d03f27f2, 197, 0, 0, 0xfffffffd,
    0xdd9654b2203c894e, 105, 0, 3, 0x80000000,
    0x61d8a8b54bf865e3, 114, 3, 2, 0xfffffffe,
    0x87b9bf688cc6b048, 221, 0, 3, 0xffffffff,
};
static const uint64_t aggregates_93541856_palette[] = {7, 0x7fffffff, -8, -8, 0, 1, -1, 0xd428fb37};
static const struct Array aggregates_93541856_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_overwritten_in_part.
NOINLINE uint64_t aggregates_33828797(uint64_t x, int32_t i) {
  memset(a40_u64, 0, 160);
  uint64_t r = a40_u64[1];
  a40_u64[18] = x;
  a40_u64[19] = 2;
  memset(a40_u64 + 9, 1, 72);
  return r;
}
static const uint64_t aggregates_33828797_inputs[] = {
    0x65f5d863e3866b44, 182, 0x61fb1d96317153f7, 0,
    0xbeff431adfaca999, 58, 0x45833b7ad5707d58, 2,
    0x8c60b0c2075e9733, 170, 0xff88cae8e8aa66cd, 1,
    0xc6a081021c054775, 96, -2, 1,
    0xd472be5e62ade456, 225, -1, 0,
    0xe8982dbac23b9115, 0, 1, 1,
    0xd9abe97c40f56ab2, 19, 0x8000000000000000, 0,
    0x40be696db6537668, 41, 0x7ffff, 1,
    0xc6532fa68d5c7939, 173, 2, 1,
    0xa850f6b268be06db, 7, 9, 1,
    0xf089eb0077c8d845, 183, 0x4dcd37b70478172, 1,
    0xb090c6999b95c5a4, 232, 0x4aa8b8f2aa198082, 0,
};
static const uint64_t aggregates_33828797_palette[] = {0x7fffffff, 18, -3, 0, 5, -1, 0x7ffff, -1};
static const struct Array aggregates_33828797_arrays[] = {{a40_u64, 40, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_overwritten_in_part.
NOINLINE uint16_t aggregates_37634467(uint16_t x, int32_t i) {
  memmove(a40_u16, a40_u16 + 3, 38);
  uint16_t r = 0;
  a40_u16[0] = x;
  a40_u16[1] = 2;
  memset(a40_u16 + 2, 1, 17);
  return r;
}
static const uint64_t aggregates_37634467_inputs[] = {
    ENDIAN(0xb2770297c6d16517, 0x88d01ab0dbbb8518), 127, 32767, 1,
    ENDIAN(0xabf2df8fbad75a07, 0xaa0c29ccc6cd4b8), 109, 14150, 0,
    ENDIAN(0x34627f2d9b5affc2, 0x1b652d2ea99bd523), 164, 65535, 1,
    ENDIAN(0xb35e90134acc5a1b, 0x89b7a82c5fb67a1c), 2, 0, 1,
    ENDIAN(0xed73b212abf46eef, 0xcc5216db00a9449b), 165, 65534, 1,
    ENDIAN(0xf6697e0ee5a1d10b, 0x79a21b7e5ab6dbb6), 55, 1, 1,
    ENDIAN(0x56e904454b4e8a4, 0xb3a2b0968efe359c), 46, 9, 0,
    ENDIAN(0xa06150fdaa5feed0, 0x8763fefeb8a0c431), 164, 65533, 2,
    ENDIAN(0x231fd90e42148e10, 0xa658767db72998bb), 87, 2, 0,
    ENDIAN(0x5e134f8b618aa08c, 0xe14becfad69fab37), 215, 65535, 0,
    ENDIAN(0x7ea6cedc600d56e8, 0xf0d4d2ed558cf63d), 177, 0, 0,
    ENDIAN(0x2fb6d55cfa68e46d, 0xb2ef72cc6f7def18), 76, 4, 2,
};
static const uint64_t aggregates_37634467_palette[] = {0x7ffffffe, 7, 0, -34, -18, 255, 39, 6};
static const struct Array aggregates_37634467_arrays[] = {{a40_u16, 40, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_overwritten_in_part.
NOINLINE uint32_t aggregates_72658951(uint32_t x, int32_t i) {
  memset(a40_u32, 7, 80);
  uint32_t r = 0;
  a40_u32[0] = x;
  a40_u32[1] = 2;
  memset(a40_u32 + 2, 1, 36);
  return r;
}
static const uint64_t aggregates_72658951_inputs[] = {
    0xaafc270de000f6a9, 215, 0xd9e2d1b0, 1,
    0xb01682b416b885ab, 63, 0x7d2b2301, 0,
    0x3013dbc2f3416539, 12, 1, 2,
    0x9b58c33443b2895, 136, 252, 0,
    0x49ab1c76596aa71, 100, 0xffffffff, 2,
    0x4c12d838226ade6a, 27, 0x7fffffff, 1,
    0x2823101b1318e7a9, 220, 0x9fb08dc5, 1,
    0x2dd73f3995b17b57, 124, 0, 0,
    0x127c48fea4c5d16b, 232, 7, 1,
    0xf2ac860212309ecd, 217, 0x415069bb, 1,
    0x5c74615d04046ea1, 6, 1, 0,
    0x8e24b5240e84f316, 119, 3, 0,
};
static const uint64_t aggregates_72658951_palette[] = {8, -2, 35, 80, 0x7fffffff, 0x7fffffff, 7, 0};
static const struct Array aggregates_72658951_arrays[] = {{a40_u32, 40, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_overwritten_in_part.
NOINLINE uint64_t aggregates_90308772(uint64_t x, int32_t i) {
  memset(a40_u64, 0, 160);
  uint64_t r = 0;
  a40_u64[18] = x;
  a40_u64[16] = 2;
  memset(a40_u64 + 9, 1, 72);
  return r;
}
static const uint64_t aggregates_90308772_inputs[] = {
    0x983a4852c8ab1c54, 44, 0, 0,
    0xece0f7d98d81f7c4, 22, 16, 0,
    0x4aab8443b9b7d126, 131, 9, 1,
    0x4de5c82ae3de5659, 77, -2, 2,
    0x29cf6483ef2a2b32, 199, -3, 2,
    0x7b561bc88c2306c6, 184, 0x8000000000000000, 2,
    0x57575785528176d, 76, -1, 1,
    0x707a1f2899537578, 68, 0, 1,
    0x5ed2d8992b1e0405, 80, 0x6e4821d442887deb, 1,
    0x2334b44e27d017c1, 125, 0x5e3daa973d862641, 1,
    0xfd6201844f81fa49, 160, 17, 0,
    0xb7213ab16887075f, 0, 161, 1,
};
static const uint64_t aggregates_90308772_palette[] = {2, 0, 1, -3, 4, 6, 160, 9};
static const struct Array aggregates_90308772_arrays[] = {{a40_u64, 40, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_read_on_one_path.
static NOINLINE uint8_t aggregates_12441503_peek(uint8_t *p) {
  return p[1];
}
NOINLINE uint8_t aggregates_12441503(uint8_t *p, uint8_t *q, uint8_t x, bool c) {
  uint8_t r = 0;
  p[1] = x;
  if (c) {
    r = 1;
    p[1] = 4;
  } else {
    p[1] = 5;
  }
  return r;
}
static const uint64_t aggregates_12441503_inputs[] = {
    0x3c8e92586b903be7, 227, 0, 2, 99, 1,
    0x237b12732944da80, 52, 1, 0, 255, 0,
    0xed0d968e7c2b43d, 96, 2, 2, 1, 1,
    0x5ef35c52dc7fe7fb, 44, 2, 0, 2, 1,
    0xcfcf672fa625b639, 178, 3, 0, 254, 1,
    0x2aac0282a0d247b0, 207, 0, 0, 0, 1,
    0x50b41e2a868afe32, 30, 2, 0, 253, 0,
    0xe372963bf64ecd1f, 180, 3, 1, 128, 1,
    0x1ad34bdc59117671, 61, 0, 0, 1, 1,
    0xb4aa057f4b99566a, 56, 3, 3, 5, 1,
    0x507073b50df074e1, 59, 3, 2, 7, 0,
    0xf9a80b5504395966, 201, 3, 0, 1, 0,
};
static const uint64_t aggregates_12441503_palette[] = {1, 127, 5, -3, 255, -1, 0, 0};
static const struct Array aggregates_12441503_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_read_on_one_path.
static NOINLINE int8_t aggregates_49778876_peek(int8_t *p) {
  return p[1];
}
NOINLINE int8_t aggregates_49778876(int8_t *p, int8_t *q, int8_t x, bool c) {
  int8_t r = 0;
  p[1] = x;
  if (c) {
    r = 1;
    p[1] = 4;
  } else {
    q[1] = 5;
  }
  return r;
}
static const uint64_t aggregates_49778876_inputs[] = {
    0xa8c0b06d18461cb7, 239, 1, 2, -1, 1,
    0xf561c80f8040d560, 76, 3, 0, 5, 0,
    0xefad9d17728551b8, 17, 1, 0, -5, 1,
    0xb0c91f4fb7b58d3b, 194, 0, 2, 0, 1,
    0xe0e13f331946b843, 100, 3, 1, -4, 1,
    0xd5e207650efb88c6, 237, 1, 2, 126, 0,
    0x583677a9cb1f38d0, 76, 1, 0, 127, 1,
    0xe0f6dd02e565ad3, 160, 3, 3, -128, 0,
    0x1c6af03fb9db8e48, 132, 2, 1, 1, 1,
    0xcd7bf09e29bbeb18, 131, 0, 2, 25, 0,
    0x4ca22b51828b2567, 133, 0, 3, -1, 0,
    0x58864efe443a6651, 60, 0, 0, -127, 0,
};
static const uint64_t aggregates_49778876_palette[] = {0, 0, 0, 5, 3, 0, 1, 2};
static const struct Array aggregates_49778876_arrays[] = {{a8_i8, 8, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_read_on_one_path.
OPAQUE int8_t aggregates_62005029_peek(int8_t *p) {
  return p[1];
}
NOINLINE int8_t aggregates_62005029(int8_t *p, int8_t *q, int8_t x, bool c) {
  int8_t r = 0;
  p[1] = x;
  if (c) {
    r = q[0];
    p[1] = 4;
  } else {
    p[1] = 5;
  }
  return r;
}
static const uint64_t aggregates_62005029_inputs[] = {
    0x8a41f96fb6b28661, 88, 2, 1, -2, 1,
    0x636f7f43a7c6475d, 206, 3, 1, 4, 0,
    0xc234874909f24fe8, 18, 0, 0, 0, 1,
    0x1f365ae2b3f44f44, 161, 0, 0, -1, 1,
    0xe1991b10348d8f19, 181, 3, 0, -4, 1,
    0x6f2d98fb4a5e141b, 166, 3, 0, 31, 1,
    0xb35fc32d93d11d3f, 126, 0, 3, -1, 1,
    0x9b9261e980193d58, 38, 0, 1, -127, 0,
    0xc3bcdf680308bc7d, 160, 0, 2, 127, 1,
    0x10e265bc9845e184, 145, 2, 2, 1, 1,
    0x153e0076eb0e7414, 88, 3, 1, 5, 1,
    0x8f3c8446087ada09, 84, 2, 3, 20, 1,
};
static const uint64_t aggregates_62005029_palette[] = {256, 0, -1, 127, -128, 7, 5, 0};
static const struct Array aggregates_62005029_arrays[] = {{a8_i8, 8, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch store_sunk_past_a_branch.
struct aggregates_50394452_S {
  uint16_t a;
  uint16_t b[5];
};
static struct aggregates_50394452_S aggregates_50394452_g = {1, {2, 3, 0, 0, 0}};
static struct aggregates_50394452_S aggregates_50394452_h = {4, {5, 6, 0, 0, 0}};
OPAQUE struct aggregates_50394452_S aggregates_50394452_next(void) {
  struct aggregates_50394452_S s = aggregates_50394452_g;
  s.a ^= s.b[0];
  return s;
}
NOINLINE uint16_t aggregates_50394452_entry(uint16_t x, bool c) {
  __asm__ volatile("" : : "r"(&aggregates_50394452_h) : "memory");
  aggregates_50394452_g.a = x;
  if (c)
    aggregates_50394452_g.a = 7;
  __asm__ volatile("" ::: "memory");
  int32_t t = aggregates_50394452_g.a ^ aggregates_50394452_g.b[0];
  return t;
}
NOINLINE uint16_t aggregates_50394452(uint16_t x, bool c) {
  uint16_t outcome = aggregates_50394452_entry(x, c);
  aggregates_50394452_g = (struct aggregates_50394452_S){1, {2, 3, 0, 0, 0}};
  aggregates_50394452_h = (struct aggregates_50394452_S){4, {5, 6, 0, 0, 0}};
  return outcome;
}
static const uint64_t aggregates_50394452_inputs[] = {
    5, 0, 32767, 1,
    2, 0, 0, 0,
    4, 0, 6, 0,
    32770, 0, 32768, 0,
    65533, 0, 65535, 0,
    65528, 0, 65530, 0,
    3, 0, 1, 0,
    5, 0, 3, 1,
    5, 0, 65529, 1,
    32765, 0, 32767, 0,
    5, 0, 1, 1,
    5, 0, 0, 1,
};
#endif

#if defined ALL
// From the sketch stores_of_both_arms_joined.
NOINLINE uint8_t aggregates_29085910(uint8_t *p, uint8_t *q, uint8_t x, bool c) {
  uint8_t r = 0;
  if (c) {
    a12_u8[8] = 1;
    p[0] = x;
    r = q[0];
  } else {
    a12_u8[9] = 2;
    p[0] = 5;
  }
  return r;
}
static const uint64_t aggregates_29085910_inputs[] = {
    0x52bbb7a958fa2f45, 98, 2, 2, 0, 1,
    0xb2cbfbc7fe6be0fd, 107, 1, 0, 255, 0,
    0x29190ebad5767899, 79, 3, 2, 3, 1,
    0x840ebda287cb76e7, 117, 2, 1, 254, 1,
    0x8902f40d9a13cc81, 16, 1, 1, 1, 1,
    0x9256c96faac9bd8d, 237, 1, 1, 253, 1,
    0x46255b54bb779249, 193, 3, 2, 2, 1,
    0x519beab4b4be9a60, 58, 0, 3, 128, 1,
    0x3667b3063817d74a, 76, 3, 1, 255, 1,
    0x8c4064f3bdb31e81, 201, 0, 2, 254, 0,
    0xe714a718a1302858, 151, 3, 2, 0, 1,
    0xb7dab388332f59f7, 142, 0, 0, 0, 0,
};
static const uint64_t aggregates_29085910_palette[] = {8, -2, 2, -8, 255, 2, 128, 0};
static const struct Array aggregates_29085910_arrays[] = {{a12_u8, 12, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_of_both_arms_joined.
NOINLINE int8_t aggregates_76962284(int8_t *p, int8_t *q, int8_t x, bool c) {
  int8_t r = 0;
  if (c) {
    a12_i8[8] = 1;
    p[0] = x;
  } else {
    a12_i8[9] = 2;
    p[0] = 5;
  }
  return r;
}
static const uint64_t aggregates_76962284_inputs[] = {
    0x86cd82dfcbf3995, 14, 3, 2, 0, 1,
    0x4f92b7da028e3b6a, 220, 1, 2, 3, 0,
    0x5fb6b392568b81b6, 160, 1, 1, 8, 1,
    0xaeb153e300e57f, 94, 2, 0, -128, 1,
    0x6fbed4b97740511, 77, 0, 3, 127, 1,
    0xac962ee1e4ecb9b1, 155, 1, 1, -9, 1,
    0x4849ab40f9ca6fe9, 102, 0, 1, -58, 1,
    0x7351af12d61f7abf, 199, 2, 2, -1, 1,
    0x815facd842aaa00, 152, 3, 0, 1, 1,
    0x42c09f6f5cdeb34a, 86, 2, 3, 3, 1,
    0x14496e490ae7c696, 66, 1, 1, 6, 1,
    0xdcaab03c9d4f15d, 81, 1, 2, 127, 1,
};
static const uint64_t aggregates_76962284_palette[] = {-5, -2, -128, -1, 168, 128, -128, 128};
static const struct Array aggregates_76962284_arrays[] = {{a12_i8, 12, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_of_both_arms_joined.
NOINLINE int8_t aggregates_84460515(int8_t *p, int8_t *q, int8_t x, bool c) {
  int8_t r = 0;
  if (c) {
    a12_i8[8] = 1;
    p[0] = x;
  } else {
    a12_i8[9] = 2;
    p[1] = 5;
  }
  return r;
}
static const uint64_t aggregates_84460515_inputs[] = {
    0x3f697b3a1e97db4b, 178, 3, 0, -8, 1,
    0x6185e89fbca4c3fa, 159, 2, 3, 1, 0,
    0x6298cc787b2c6af2, 182, 0, 0, 1, 1,
    0xbd1263085cb6148, 130, 3, 2, 4, 1,
    0x5f5b5fdb25259eb3, 166, 2, 3, -128, 1,
    0x19d7e5cc67d7545b, 173, 0, 3, 7, 1,
    0xfe7cb0d7f3272f50, 204, 3, 3, 127, 1,
    0x5b327499df45d68a, 182, 2, 2, -71, 1,
    0x4b6311329b536d84, 111, 1, 0, -1, 1,
    0xc3bb925856cebe34, 153, 2, 1, 0, 1,
    0x62e9ce48b8d4086, 170, 0, 2, 6, 1,
    0xb83ffe2565bf197e, 80, 2, 0, 117, 1,
};
static const uint64_t aggregates_84460515_palette[] = {2, 3, -127, -3, 217, 1, 9, 2};
static const struct Array aggregates_84460515_arrays[] = {{a12_i8, 12, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_round_a_wider_store.
NOINLINE int32_t aggregates_82045588(uint8_t *p, uint32_t x, uint8_t *q) {
  p[4] = x >> 8;
  STORE(uint64_t, p + 0, x + 1);
  p[5] = x;
  p[6] = 6;
  p[7] = 4;
  return 0;
}
static const uint64_t aggregates_82045588_inputs[] = {
    ENDIAN(0x6b12107059671d65, 0x44e82edf578747a4), 25, 3, 6, 2,
    0xbe2d635305ac6d6f, 178, 0, 0xffffffff, 2,
    ENDIAN(0xdce285b555f645d6, 0x70b03de16808e28f), 55, 1, 0, 3,
    ENDIAN(0x7ff2b62fc95d4ec8, 0xaba0ad383f36f6dd), 18, 3, 0x52b9eeab, 1,
    ENDIAN(0xca6d02922a99425, 0x7af373f65a3faf25), 65, 1, 0x7fffffff, 0,
    ENDIAN(0x1487fb2cb623550a, 0x1b067fdd32fd2eb6), 51, 3, 0xee43fffb, 3,
    ENDIAN(0x9c82fbcfc916cdce, 0xf25bc0b4e2e90a97), 209, 0, 0xe2689a10, 2,
    ENDIAN(0x67d069fa49b83f1b, 0xd3cf3bca58bd2e29), 178, 0, 1, 2,
    ENDIAN(0x4e0ec25a4f4277b9, 0x977eade857a4de4), 69, 1, 2, 3,
    ENDIAN(0x428d0f3add49541d, 0x44a76b3426f20bd6), 56, 1, 0x80000000, 3,
    ENDIAN(0xaaf7002e3fe54e96, 0x184a0437f2193d8d), 145, 2, 0xfffffffe, 1,
    ENDIAN(0xee70f1cd29a37a17, 0xc3838fb95da91f11), 145, 2, 9, 1,
};
static const uint64_t aggregates_82045588_palette[] = {-5, 128, 0, 7, 2, 0, 5, 1};
static const struct Array aggregates_82045588_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_round_a_wider_store.
NOINLINE int32_t aggregates_97449390(uint8_t *p, uint32_t x, uint8_t *q) {
  p[4] = 1;
  STORE(uint64_t, p + 1, 7);
  p[5] = 2;
  return 0;
}
static const uint64_t aggregates_97449390_inputs[] = {
    ENDIAN(0xa3da6cf25213bf12, 0x55a06d2113e9034), 139, 0, 1, 2,
    ENDIAN(0x8bc4310233edf0df, 0x29f536a673832371), 38, 2, 0x80000000, 3,
    ENDIAN(0x1f310335cf8d2413, 0xbd6208da0f2256a5), 234, 2, 0x704e03d4, 0,
    ENDIAN(0x568e5db1c3f15460, 0xd1d331fa4a60ba0), 205, 3, 3, 0,
    ENDIAN(0x4b48d9df0cb4bae2, 0xacc873becbdf8c04), 148, 0, 0xffffffff, 2,
    ENDIAN(0xa3da6cf25213bf12, 0x55a06d2113e9034), 139, 0, 5, 3,
    ENDIAN(0x14d0094829f0537a, 0x764fa327e91b249c), 66, 0, 0, 0,
    ENDIAN(0xa3da6cf25213bf12, 0x55a06d2113e9034), 139, 0, 0, 0,
    ENDIAN(0x95bebb7e58bc7259, 0x33efc1229851a4eb), 199, 2, 3, 3,
    ENDIAN(0x367a7dfef3f62ab1, 0x97fa17deb320fbd3), 235, 0, 0x80000000, 0,
    ENDIAN(0xdcc7f79d05b68f74, 0x9356cd0ae66b46b4), 133, 3, 0xffffffff, 1,
    ENDIAN(0x84b451b874b462fb, 0xe633eb9833df341d), 189, 0, 0, 0,
};
static const uint64_t aggregates_97449390_palette[] = {1, -5, 8, 5, 5, 127, 127, 128};
static const struct Array aggregates_97449390_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch subscripts_that_partly_agree.
struct aggregates_60608473_S {
  int8_t m[3][3];
  int8_t n;
};
static struct aggregates_60608473_S aggregates_60608473_s[3];
OPAQUE int8_t aggregates_60608473_both(struct aggregates_60608473_S *p, int32_t i, int32_t j, int32_t k) {
  p[i].m[1][k] = 1;
  p[i].m[k][i] = 2;
  return p[i].m[1][k];
}
NOINLINE int8_t aggregates_60608473_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_60608473_both(aggregates_60608473_s, i, j, k);
  int8_t z = aggregates_60608473_both(aggregates_60608473_s, 1, 1, 1);
  return r * 3 + z;
}
NOINLINE int8_t aggregates_60608473(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_60608473_entry(i, j, k);
  aggregates_60608473_s[0] = (struct aggregates_60608473_S){0};
  aggregates_60608473_s[1] = (struct aggregates_60608473_S){0};
  aggregates_60608473_s[2] = (struct aggregates_60608473_S){0};
  return outcome;
}
static const uint64_t aggregates_60608473_inputs[] = {
    5, 0, 2, 0, 0,
    8, 0, 1, 1, 1,
    5, 0, 0, 2, 2,
    5, 0, 0, 1, 1,
    5, 0, 1, 0, 0,
    5, 0, 2, 2, 2,
    5, 0, 2, 2, 1,
    5, 0, 2, 0, 1,
    5, 0, 0, 2, 1,
    5, 0, 0, 0, 1,
    5, 0, 0, 0, 0,
    5, 0, 2, 1, 2,
};
#endif

#if defined ALL
// From the sketch subscripts_that_partly_agree.
struct aggregates_6998089_S {
  int8_t m[3][3];
  int8_t n;
};
static struct aggregates_6998089_S aggregates_6998089_s[3];
OPAQUE int8_t aggregates_6998089_both(struct aggregates_6998089_S *p, int32_t i, int32_t j, int32_t k) {
  p[i].m[1][k] = 1;
  p[i].m[k][1] = 2;
  return p[i].m[1][k];
}
NOINLINE int8_t aggregates_6998089_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_6998089_both(aggregates_6998089_s, i, j, k);
  int8_t z = aggregates_6998089_both(aggregates_6998089_s, 1, 1, 1);
  return r * 3 + z;
}
NOINLINE int8_t aggregates_6998089(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_6998089_entry(i, j, k);
  aggregates_6998089_s[0] = (struct aggregates_6998089_S){0};
  aggregates_6998089_s[1] = (struct aggregates_6998089_S){0};
  aggregates_6998089_s[2] = (struct aggregates_6998089_S){0};
  return outcome;
}
static const uint64_t aggregates_6998089_inputs[] = {
    5, 0, 2, 0, 0,
    8, 0, 0, 1, 1,
    5, 0, 1, 2, 2,
    8, 0, 1, 1, 1,
    5, 0, 1, 0, 0,
    5, 0, 2, 2, 2,
    8, 0, 2, 2, 1,
    8, 0, 2, 0, 1,
    8, 0, 0, 2, 1,
    8, 0, 0, 0, 1,
    5, 0, 0, 2, 2,
    5, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch subscripts_that_partly_agree.
struct aggregates_75119062_S {
  int32_t m[3][3];
  int32_t n;
};
static struct aggregates_75119062_S aggregates_75119062_s[3];
OPAQUE int32_t aggregates_75119062_both(struct aggregates_75119062_S *p, int32_t i, int32_t j, int32_t k) {
  p[1].m[1][k] = 1;
  p[j].m[k][2] = 2;
  return p[1].m[1][k];
}
NOINLINE int32_t aggregates_75119062_entry(int32_t i, int32_t j, int32_t k) {
  int32_t r = aggregates_75119062_both(aggregates_75119062_s, i, j, k);
  int32_t z = aggregates_75119062_both(aggregates_75119062_s, 1, 1, 1);
  return r * 3 + z;
}
NOINLINE int32_t aggregates_75119062(int32_t i, int32_t j, int32_t k) {
  int32_t outcome = aggregates_75119062_entry(i, j, k);
  aggregates_75119062_s[0] = (struct aggregates_75119062_S){0};
  aggregates_75119062_s[1] = (struct aggregates_75119062_S){0};
  aggregates_75119062_s[2] = (struct aggregates_75119062_S){0};
  return outcome;
}
static const uint64_t aggregates_75119062_inputs[] = {
    4, 0, 1, 0, 2,
    4, 0, 2, 2, 1,
    4, 0, 0, 1, 0,
    4, 0, 0, 0, 2,
    4, 0, 1, 2, 1,
    4, 0, 2, 0, 2,
    4, 0, 2, 0, 1,
    4, 0, 2, 0, 0,
    4, 0, 2, 1, 2,
    4, 0, 2, 1, 0,
    4, 0, 0, 2, 1,
    4, 0, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch subscripts_that_partly_agree.
struct aggregates_84413376_S {
  int8_t m[3][3];
  int8_t n;
};
static struct aggregates_84413376_S aggregates_84413376_s[3];
OPAQUE int8_t aggregates_84413376_both(struct aggregates_84413376_S *p, int32_t i, int32_t j, int32_t k) {
  p[i].m[1][k] = 1;
  p[i].m[k][2] = 2;
  return p[i].m[1][k];
}
NOINLINE int8_t aggregates_84413376_entry(int32_t i, int32_t j, int32_t k) {
  int8_t r = aggregates_84413376_both(aggregates_84413376_s, i, j, k);
  int8_t z = aggregates_84413376_both(aggregates_84413376_s, 1, 1, 1);
  return r * 3 + z;
}
NOINLINE int8_t aggregates_84413376(int32_t i, int32_t j, int32_t k) {
  int8_t outcome = aggregates_84413376_entry(i, j, k);
  aggregates_84413376_s[0] = (struct aggregates_84413376_S){0};
  aggregates_84413376_s[1] = (struct aggregates_84413376_S){0};
  aggregates_84413376_s[2] = (struct aggregates_84413376_S){0};
  return outcome;
}
static const uint64_t aggregates_84413376_inputs[] = {
    4, 0, 2, 0, 0,
    4, 0, 0, 2, 2,
    4, 0, 1, 1, 1,
    4, 0, 0, 1, 1,
    4, 0, 1, 0, 0,
    4, 0, 2, 2, 2,
    4, 0, 2, 2, 1,
    4, 0, 2, 0, 1,
    4, 0, 0, 2, 1,
    4, 0, 0, 0, 1,
    4, 0, 0, 0, 0,
    4, 0, 2, 1, 2,
};
#endif

#if defined ALL
// From the sketch table_that_is_never_written.
static uint32_t aggregates_52879484_table[4] = {3u, 3u, 3u, 3u};
OPAQUE int32_t aggregates_52879484_set(uint32_t *p) {
  p[0] = 9;
  return 0;
}
NOINLINE uint32_t aggregates_52879484(int32_t i, bool c) {
  return aggregates_52879484_table[1];
}
static const uint64_t aggregates_52879484_inputs[] = {
    3, 0, 1, 1,
    3, 0, 2, 1,
    3, 0, 0, 1,
    3, 0, 1, 0,
    3, 0, 3, 1,
    3, 0, 3, 0,
    3, 0, 0, 0,
    3, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch table_that_is_never_written.
static uint32_t aggregates_67356742_table[4] = {3u, 3u, 4u, 3u};
OPAQUE int32_t aggregates_67356742_set(uint32_t *p) {
  p[0] = 9;
  return 0;
}
NOINLINE uint32_t aggregates_67356742(int32_t i, bool c) {
  return aggregates_67356742_table[i];
}
static const uint64_t aggregates_67356742_inputs[] = {
    3, 0, 0, 0,
    4, 0, 2, 1,
    3, 0, 1, 1,
    3, 0, 3, 0,
    3, 0, 1, 0,
    3, 0, 0, 1,
    3, 0, 3, 1,
    4, 0, 2, 0,
};
#endif

#if defined ALL
// From the sketch table_that_is_never_written.
static uint8_t aggregates_86042341_table[4] = {3, 3, 3, 3};
OPAQUE int32_t aggregates_86042341_set(uint8_t *p) {
  p[0] = 9;
  return 0;
}
NOINLINE uint8_t aggregates_86042341_entry(int32_t i, bool c) {
  if (c)
    aggregates_86042341_table[i] = 1;
  return aggregates_86042341_table[i];
}
NOINLINE uint8_t aggregates_86042341(int32_t i, bool c) {
  uint8_t outcome = aggregates_86042341_entry(i, c);
  aggregates_86042341_table[0] = 3;
  aggregates_86042341_table[1] = 3;
  aggregates_86042341_table[2] = 3;
  aggregates_86042341_table[3] = 3;
  return outcome;
}
static const uint64_t aggregates_86042341_inputs[] = {
    1, 0, 1, 1,
    3, 0, 3, 0,
    1, 0, 0, 1,
    3, 0, 2, 0,
    1, 0, 3, 1,
    3, 0, 0, 0,
    3, 0, 1, 0,
    1, 0, 2, 1,
};
#endif

#if defined ALL
// From the sketch text_stored_in_pieces.
struct aggregates_34038547_S {
  uint8_t a[5];
  uint8_t b;
  uint8_t c[7];
};
NOINLINE int32_t aggregates_34038547(uint8_t x) {
  struct aggregates_34038547_S s = {{97, 98}, 7, {99, 100, 101}};
  __asm__ volatile("" : : "r"(&s) : "memory");
  memcpy(o16_u8, &s, 13);
  return 0;
}
static const uint64_t aggregates_34038547_inputs[] = {
    0xe265fdcfd677993c, 141, 9,
    0x9e0e34549efb72fd, 13, 6,
    0x217e9038a8142ebf, 103, 6,
    0x1c4eeac8ae2a8039, 179, 7,
    0xabf1d033da7c52a8, 176, 0,
    0xc0ac1f39490e69e4, 82, 14,
    0xaf13e32fb16f21db, 217, 91,
    0x14bf3ed27de87206, 117, 100,
    0x58328bab1eb1cbaa, 72, 100,
    0x7d57589b8f6c506a, 234, 156,
    0xa3e27bd2cd04e559, 121, 13,
    0x81fa9bcc0bdf1d8, 36, 99,
};
static const uint64_t aggregates_34038547_palette[] = {128, 101, 3, 7, 89, -96, 128, 15};
static const struct Array aggregates_34038547_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch text_stored_in_pieces.
struct aggregates_6000381_S {
  uint8_t a[5];
  uint8_t b;
  uint8_t c[7];
};
NOINLINE int32_t aggregates_6000381(uint8_t x) {
  struct aggregates_6000381_S s = {{97, 98}, 0, {99, 100, 101}};
  __asm__ volatile("" : : "r"(&s) : "memory");
  memcpy(o16_u8, &s, 13);
  return 0;
}
static const uint64_t aggregates_6000381_inputs[] = {
    0x3d6bfd4d7c649c1a, 183, 254,
    0xe1744412e2014c34, 236, 7,
    0x372db0dcbcc0ac77, 18, 128,
    0xdb55babce5faa584, 121, 138,
    0x2b07fb19663e7848, 34, 229,
    0xb91ff9d2041bd82e, 218, 1,
    0x74d0ed4a81f59481, 219, 100,
    0x372db0dcbcc0ac77, 18, 99,
    0xa3c2c14d4bfe32be, 174, 8,
    0xc66d67265bbef32e, 11, 255,
    0xed054122a328df9d, 198, 29,
    0x34af502972d6fb5, 137, 127,
};
static const uint64_t aggregates_6000381_palette[] = {9, 8, 255, 1, 1, 5, 5, 9703};
static const struct Array aggregates_6000381_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch text_stored_in_pieces.
struct aggregates_76546857_S {
  uint8_t a[5];
  uint8_t b;
  uint8_t c[7];
};
NOINLINE int32_t aggregates_76546857(uint8_t x) {
  struct aggregates_76546857_S s = {{97, 98}, x, {99, 100, 101}};
  __asm__ volatile("" : : "r"(&s) : "memory");
  memcpy(o16_u8, &s, 13);
  return 0;
}
static const uint64_t aggregates_76546857_inputs[] = {
    0xda2a42a8995736f6, 141, 9,
    0x6e96c461ef67b864, 103, 6,
    0x48c2df3d306daa9d, 176, 0,
    0x97f561b0457fb70b, 234, 156,
    0xfc58e32a3db21576, 175, 253,
    0x68e7638f0498ae7a, 198, 1,
    0xaa110a889a6e1546, 40, 255,
    0xb2850eeecacf358f, 13, 99,
    0x98310d350f9a4f16, 179, 8,
    0x5541731b61df5f93, 82, 2,
    0xbb401f8a272e9a29, 217, 91,
    0x15e5c031e386984f, 117, 100,
};
static const uint64_t aggregates_76546857_palette[] = {128, 12, 3, 7, 89, -96, 128, 9505};
static const struct Array aggregates_76546857_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch text_stored_in_pieces.
struct aggregates_77929605_S {
  uint8_t a[5];
  uint8_t b;
  uint8_t c[4];
};
NOINLINE int32_t aggregates_77929605(uint8_t x) {
  struct aggregates_77929605_S s = {{97, 98}, 7, {99, 100, 101}};
  s.c[0] = x;
  __asm__ volatile("" : : "r"(&s) : "memory");
  memcpy(o16_u8, &s, 10);
  return 0;
}
static const uint64_t aggregates_77929605_inputs[] = {
    0x13af104e42d938b4, 190, 1,
    0x610f0ce00d5a1813, 115, 127,
    0x38fda6eb2b6ee3d6, 223, 6,
    0x23c0a7ca00fa332b, 139, 0,
    0xb2b79e11409fcd4d, 113, 255,
    0x22103575f27c91f1, 91, 5,
    0xd1d0a8d0faa2eb6b, 68, 218,
    0x7a08fbf5d1f48033, 150, 253,
    0xeb207bfe88f7f496, 77, 0,
    0x2be39b1af3794c3c, 43, 255,
    0xc7190970c6df9060, 15, 1,
    0x2025943d32096b8f, 188, 0,
};
static const uint64_t aggregates_77929605_palette[] = {1, 10202, 2, 254, 128, 7, -100, 10};
static const struct Array aggregates_77929605_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch trailing_array.
struct aggregates_90546412_S {
  int32_t n;
  int8_t a[2];
};
struct aggregates_90546412_W {
  struct aggregates_90546412_S s;
};
static struct aggregates_90546412_W aggregates_90546412_w[2];
OPAQUE int8_t aggregates_90546412_get(struct aggregates_90546412_W *p, int32_t i, int8_t x) {
  p[0].s.a[0] = 1;
  p[0].s.a[1] = x;
  p[1].s.a[i] = 3;
  p[0].s.a[1] = 4;
  return p[0].s.a[i];
}
NOINLINE int8_t aggregates_90546412_entry(int32_t i, int8_t x) {
  int8_t r = aggregates_90546412_get(aggregates_90546412_w, i, x);
  int32_t t = r + aggregates_90546412_w[0].s.a[1];
  return t;
}
NOINLINE int8_t aggregates_90546412(int32_t i, int8_t x) {
  int8_t outcome = aggregates_90546412_entry(i, x);
  aggregates_90546412_w[0] = (struct aggregates_90546412_W){0};
  aggregates_90546412_w[1] = (struct aggregates_90546412_W){0};
  return outcome;
}
static const uint64_t aggregates_90546412_inputs[] = {
    8, 0, 1, -43,
    5, 0, 0, 126,
    8, 0, 1, -128,
    8, 0, 1, 5,
    8, 0, 1, -1,
    8, 0, 1, 1,
    8, 0, 1, 127,
    8, 0, 1, 0,
    8, 0, 1, -2,
    8, 0, 1, -3,
    8, 0, 1, 6,
    8, 0, 1, 42,
};
#endif

#if defined ALL
// From the sketch union_read_at_a_variable_index.
union aggregates_11508915_UnionU {
  uint64_t whole[2];
  uint32_t part[4];
};
NOINLINE uint64_t aggregates_11508915(uint64_t x, int32_t i) {
  union aggregates_11508915_UnionU u = {0};
  u.whole[0] = 0x8899aabbccddeeffull;
  u.whole[1] = 0;
  return u.part[3];
}
static const uint64_t aggregates_11508915_inputs[] = {
    0, 0, 0xe24f7676bd986eb1, 1,
    0, 0, 0xf07b2733cba83e61, 0,
    0, 0, 6, 2,
    0, 0, 0, 3,
    0, 0, 0x7766554433221102, 3,
    0, 0, 0xd0e968fda5de7c6, 3,
    0, 0, 1, 2,
    0, 0, 0, 2,
    0, 0, -7, 0,
    0, 0, 0x8000000000000000, 3,
    0, 0, -3, 0,
    0, 0, 9, 0,
};
#endif

#if defined ALL
// From the sketch union_read_at_a_variable_index.
union aggregates_13549840_UnionU {
  uint64_t whole[2];
  uint16_t part[8];
};
NOINLINE uint64_t aggregates_13549840(uint64_t x, int32_t i) {
  union aggregates_13549840_UnionU u = {0};
  u.whole[0] = x;
  u.whole[i & 1] = 0;
  return u.part[1];
}
static const uint64_t aggregates_13549840_inputs[] = {
    0, 0, 2, 1,
    0, 0, -1, 2,
    65535, 0, -2, 3,
    0, 0, 3, 0,
    0, 0, 1, 3,
    0, 0, 0, 0,
    0, 0, 0x7fffffffffffffff, 0,
    0, 0, 0x8000000000000000, 3,
    ENDIAN(48932, 64495), 0, 0xcb67fbefbf245464, 3,
    0, 0, 9, 2,
    65535, 0, -1, 1,
    65535, 0, -1, 3,
};
#endif

#if defined ALL
// From the sketch union_read_at_a_variable_index.
union aggregates_52896554_UnionU {
  uint64_t whole[2];
  uint32_t part[4];
};
NOINLINE uint64_t aggregates_52896554(uint64_t x, int32_t i) {
  union aggregates_52896554_UnionU u = {0};
  u.whole[0] = 0x8899aabbccddeeffull;
  u.whole[1] = 0;
  u.part[1] = 7;
  return u.part[1];
}
static const uint64_t aggregates_52896554_inputs[] = {
    7, 0, 1, 3,
    7, 0, 5, 2,
    7, 0, 4, 0,
    7, 0, 56, 0,
    7, 0, 0x7fffffffffffffff, 1,
    7, 0, 0x8000000000000000, 3,
    7, 0, 7, 2,
    7, 0, 0x8899aabbccddef00, 3,
    7, 0, 0xf698658c6c6432ea, 0,
    7, 0, 0, 2,
    7, 0, 0x8dfda68d46ddd3ff, 0,
    7, 0, 0x7fffffffffffffff, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch union_split_into_scalars.
struct aggregates_15099386_PackedOff {
  uint8_t skip;
  uint32_t v;
} __attribute__((packed));
struct aggregates_15099386_Two {
  uint32_t lo;
  int32_t hi;
};
union aggregates_15099386_UnionU {
  uint64_t w;
  struct aggregates_15099386_Two t;
  struct aggregates_15099386_PackedOff o;
  uint32_t a[2];
  uint8_t b[8];
};
NOINLINE uint64_t aggregates_15099386(uint64_t x, uint32_t y, int32_t i) {
  union aggregates_15099386_UnionU u = {x};
  if (y & 1)
    u.b[1] = y;
  union aggregates_15099386_UnionU v = u;
  v.o.v++;
  uint64_t t = (uint64_t)u.w;
  uint64_t t2 = 3 * t;
  uint64_t t3 = v.a[i] + t2;
  return t3;
}
static const uint64_t aggregates_15099386_inputs[] = {
    ENDIAN(0x778dcbbcf39e2ddc, 0x76a3cbbcde429639), 0, 0x27d9ee943ce78d37, 0x6f8a638b, 0,
    ENDIAN(264, 6), 0, 2, 2, 0,
    ENDIAN(-764, 0xfefffd03), 0, -255, 0xffffffff, 0,
    ENDIAN(0xf7214cb368a3f0f0, 0xf7f34cb37674e72f), 0, 0xa7b5c43b9a2860fc, 0x9a2860fb, 0,
    ENDIAN(256, 0), 0, 0, 0xd3b09cba, 0,
    ENDIAN(260, 3), 0, 1, 0, 0,
    ENDIAN(0x8000000000000100, 0x8000000080000000), 0, 0x8000000000000000, 3332, 0,
    ENDIAN(252, 0xfefffffd), 0, -1, 64518, 0,
    ENDIAN(0x80000000000000fc, 0x800000007efffffd), 0, 0x7fffffffffffffff, 0xffffffff, 0,
    ENDIAN(1288, 0x3000000010006), 0, 2, 1, 0,
    ENDIAN(0xceaa9d4046969444, 0xceaa9d40a47f22dd), 0, 0xef8e346a91a5a4d1, 0, 0,
    ENDIAN(0xce69e0979bc59368, 0xce69e09739a22355), 0, 0x44cdf587a6f1649a, 0xfffffffe, 0,
};
#endif

#if defined ALL
// From the sketch unsigned_sum_widened.
NOINLINE uint64_t aggregates_24865169(uint32_t x, uint32_t y, bool c) {
  o2_u64[0] = (uint64_t)x + 0xfffffff9ull;
  uint32_t narrow = x + 0xfffffff9u;
  return narrow;
}
static const uint64_t aggregates_24865169_inputs[] = {
    0xdeabaec4227ea71f, 173, 0, 0, 0,
    0x1b25acad4f8d7370, 227, 0xfffffff9, 0x80000000, 1,
    0xf87d88790000001f, 11, 8, 0x80000000, 1,
    0x50f19f917827769f, 57, 0xfffffff8, 0xfffffffe, 0,
    0x1c9c95f31662e60b, 88, 0x7fffffff, 0, 1,
    0xa75a76f2ee891342, 12, 0xffffffff, 0xfffffffa, 1,
    0xfba9c9702cfc8c88, 4, 0x80000000, 1, 1,
    0x8be6cec7a740cbef, 20, 7, 0xfffffffe, 1,
    0xa8ac45dc1afc2fb7, 65, 1, 0x80000000, 1,
    0x51251595570feb16, 173, 0xfffffffa, 0, 0,
    0x9aaf3953f56fdaaf, 173, 6, 0, 0,
    0x69701893b49143d8, 151, 0, 0xffffffff, 1,
};
static const uint64_t aggregates_24865169_palette[] = {0, -1, 1, 0xfffffff300000029, -1, 0xd43f58a7a9549d6d, 0xffffffff, 0x80000000};
static const struct Array aggregates_24865169_arrays[] = {{o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch unsigned_sum_widened.
NOINLINE int64_t aggregates_38827307(int32_t x, int32_t y, bool c) {
  if (c) {
    int64_t t = (int64_t)x * 0xfffffff9ll;
    o2_i64[0] = t;
  }
  uint32_t t2 = x * 0xfffffff9u;
  int32_t narrow = t2;
  return narrow;
}
static const uint64_t aggregates_38827307_inputs[] = {
    0xaffe4ff3e94fbfbb, 238, 0x7fffffff, 7, 1,
    0x7ea8db5eb69cc830, 146, -7, 41, 1,
    0x3b4bb1cf62a11fa, 223, 42, 0x7fffffff, 1,
    0x5d366762c0d5e02f, 175, 0, 0xffffffff9b93a002, 1,
    0xee624cfa2be3c94e, 100, -8, -9, 1,
    0x3632deebe66aeae7, 155, 1, 0xffffffff9922325e, 0,
    0x14bafb8fa8836967, 68, -1, -2, 1,
    0x3d5938cabc05d68d, 82, 1, 7, 1,
    0x5ade265d58efe292, 133, 41, 41, 1,
    0x4a482d26647bb657, 36, -8, -1, 0,
    0x760781ac9e09def5, 105, 0x7fffffff, 0xffffffff80000000, 1,
    0xb59657eebe5ea9fb, 139, 6, -8, 1,
};
static const uint64_t aggregates_38827307_palette[] = {0xffffffff, 0xfffffff30000002a, 0xfffffff30000002a, 0xfffffff7, 0, 0xfffffffa, 0xae72621e, 0x7fffffffffffffff};
static const struct Array aggregates_38827307_arrays[] = {{o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch value_stored_at_another_type.
OPAQUE int64_t aggregates_37335815_reuse(int64_t *p, double *q, int64_t *r, double *s) {
  s[0] = 1;
  p[0] = 0;
  q[0] = 0;
  r[0] = 0;
  q[0] = 0;
  return (int64_t)s[0];
}
NOINLINE int64_t aggregates_37335815(int32_t x) {
  int64_t *p = (int64_t *)malloc((1) * sizeof(int64_t));
  double *q = (double *)(void *)(p);
  int64_t r = aggregates_37335815_reuse(p, q, p, q);
  free(p);
  return r + x;
}
static const uint64_t aggregates_37335815_inputs[] = {
    2, 0, 2,
    -1, 0, -1,
    1, 0, 1,
    -3, 0, -3,
    0, 0, 0,
    0x7fffffff, 0, 0x7fffffff,
    -2, 0, -2,
    9, 0, 9,
    8, 0, 8,
    3, 0, 3,
    4, 0, 4,
    0x35cc461, 0, 0x35cc461,
};
#endif

#if defined ALL
// From the sketch variables_inserted_in_bit_fields.
struct aggregates_13144784_S {
  uint32_t a : 1;
  int32_t b : 3;
  uint32_t c : 1;
  uint32_t d : 9;
};
static struct aggregates_13144784_S aggregates_13144784_s = {1u, 1, 1u, 1u};
OPAQUE int32_t aggregates_13144784_set(struct aggregates_13144784_S *p, struct aggregates_13144784_S *q, int64_t x, bool y) {
  p[0].a = y;
  p[0].b = q[0].b;
  return 0;
}
NOINLINE uint64_t aggregates_13144784_entry(int64_t x, bool y) {
  aggregates_13144784_set(&aggregates_13144784_s, &aggregates_13144784_s, x, y);
  return aggregates_13144784_s.a + 256 * aggregates_13144784_s.b + 0x10000 * aggregates_13144784_s.c + 0x400000ull * aggregates_13144784_s.d;
}
NOINLINE uint64_t aggregates_13144784(int64_t x, bool y) {
  uint64_t outcome = aggregates_13144784_entry(x, y);
  aggregates_13144784_s = (struct aggregates_13144784_S){1u, 1, 1u, 1u};
  return outcome;
}
static const uint64_t aggregates_13144784_inputs[] = {
    0x410101, 0, 0x4000000001, 1,
    0x410100, 0, 6, 0,
    0x410101, 0, 0xffffffffffbfffff, 1,
    0x410101, 0, 0x8000000000000000, 1,
    0x410101, 0, 0xec644095f522017c, 1,
    0x410101, 0, 0x7fffffffffffffff, 1,
    0x410100, 0, -1, 0,
    0x410101, 0, 0x5e3b22eaf4444f18, 1,
    0x410101, 0, 3, 1,
    0x410101, 0, 0xffffffffbfc00001, 1,
    0x410101, 0, 65537, 1,
    0x410101, 0, 6, 1,
};
#endif

#if defined ALL
// From the sketch variables_inserted_in_bit_fields.
struct aggregates_3874829_S {
  uint32_t a : 7;
  int32_t b : 8;
  uint32_t c : 1;
  uint32_t d : 9;
};
static struct aggregates_3874829_S aggregates_3874829_s = {1u, 1, 1u, 1u};
OPAQUE int32_t aggregates_3874829_set(struct aggregates_3874829_S *p, struct aggregates_3874829_S *q, int32_t x, bool y) {
  p[0].a = ~x;
  p[0].b = x;
  p[0].c = x;
  p[0].d = q[0].b;
  return 0;
}
NOINLINE uint64_t aggregates_3874829_entry(int32_t x, bool y) {
  aggregates_3874829_set(&aggregates_3874829_s, &aggregates_3874829_s, x, y);
  return aggregates_3874829_s.a + 256 * aggregates_3874829_s.b + 0x10000 * aggregates_3874829_s.c + 0x400000ull * aggregates_3874829_s.d;
}
NOINLINE uint64_t aggregates_3874829(int32_t x, bool y) {
  uint64_t outcome = aggregates_3874829_entry(x, y);
  aggregates_3874829_s = (struct aggregates_3874829_S){1u, 1, 1u, 1u};
  return outcome;
}
static const uint64_t aggregates_3874829_inputs[] = {
    0x2410976, 0, 9, 1,
    127, 0, 0, 0,
    0x7f7ffe01, 0, -2, 0,
    0x7fc0ff00, 0, -1, 1,
    0x41017e, 0, -255, 1,
    0x1f807e01, 0, 0x7fffff7e, 0,
    127, 0, 0xffffffff80000000, 1,
    0x7fc0ff00, 0, 0x7fffffff, 1,
    0x41017e, 0, 1, 1,
    0x7f40fd02, 0, -3, 1,
    0x80027d, 0, -32766, 0,
    127, 0, 0, 1,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_in_a_split_record.
struct aggregates_73873491_S {
  uint64_t n;
  u64x2 v;
};
NOINLINE uint64_t aggregates_73873491(uint64_t x, bool c) {
  struct aggregates_73873491_S s = {x, LOAD(u64x2, a16_u64)};
  struct aggregates_73873491_S t_ = s;
  if (c)
    s.v[1] = x;
  t_.v ^= s.v;
  STORE(u64x2, a16_u64 + 8, t_.v);
  return s.v[0] ^ t_.n;
}
static const uint64_t aggregates_73873491_inputs[] = {
    0xef42318f37895c29, 206, 0x7fffffffffffffff, 1,
    0x30cd2f936bde229, 120, 0x837b75e105801018, 0,
    0x6331f1d979c2fe89, 218, 4, 1,
    0x28fd37bd959080ec, 16, 5, 1,
    0x65919033710e62d0, 59, 1, 1,
    0x7c0ed868b39694a9, 93, 0, 0,
    0x9ac0f8fcec91148d, 136, -1, 0,
    0x606f40285825a959, 161, -9, 1,
    0xf212cfd94a3e7fe3, 5, 1, 1,
    0x2d09b90674a467b3, 160, 1, 1,
    0xc0b4ce387b4dffc9, 75, 0, 1,
    0x5782a262304c697e, 37, 257, 1,
};
static const uint64_t aggregates_73873491_palette[] = {7, -2, 0, 256, -255, -256, 0x24545651625dcb3e, 0};
static const struct Array aggregates_73873491_arrays[] = {{a16_u64, 16, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_of_swapped_bytes.
NOINLINE int32_t aggregates_53037884(int32_t x, uint32_t y) {
  u8x4 v = {x >> 0, x >> 8, x >> 16, x >> 24};
  STORE(u8x4, a16_u8, v);
  return 0;
}
static const uint64_t aggregates_53037884_inputs[] = {
    0x79b47384cf1f1281, 61, 25, 0xd5af0d9e,
    0x34a7cdc54e744226, 216, -1, 1,
    0xaee0427b91ca759b, 109, 0xffffffff80000000, 0,
    0x6778ce28ff6636df, 31, 0x7fffffff, 0xffffffff,
    0xf6eb7f233e8b0ff4, 167, 0xffffffffe69b8527, 1,
    0x4c5f123dc0537501, 30, 0x66c1cda2, 0,
    0xcf8b5db1d3b49f35, 21, 0, 0,
    0x7f74fb42c056afed, 186, 1, 0xffffff00,
    0x6400b3ab53011337, 163, 0xffffffff80000001, 0xffffffff,
    0x9902b9087d01b48e, 237, 24, 23,
    0x659f43db11926f9d, 13, 7, 1,
    0x9e5bf20fcc898d47, 84, -255, 0x80000000,
};
static const uint64_t aggregates_53037884_palette[] = {0xffffffff, -2, 24, 128, 0x80000000, 24, 0xffffffff80000001, 0x1a108a5};
static const struct Array aggregates_53037884_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch vector_of_swapped_bytes.
NOINLINE int32_t aggregates_67523846(uint64_t x, uint32_t y) {
  u8x4 v = {x >> 24, x >> 16, y >> 8, x >> 0};
  STORE(u8x4, a16_u8, v);
  return 0;
}
static const uint64_t aggregates_67523846_inputs[] = {
    0x85c8bf5868752ff8, 49, 0, 5,
    0x84334cc76b2a293c, 89, 0xffffffffe0040000, 0xd0b8e88,
    0x9d06c06b56248758, 118, 0x675302167b1902ab, 0xf43d8007,
    0xc10c7e46d2e763da, 178, 1, 0x7fffffff,
    0xd3f26352767b3107, 148, 8, 1,
    0x56d5366e9515deae, 157, -1, 0x1ffc0001,
    0x63c47dd8f59d1a48, 176, 0x8000000000000000, 1,
    0x858ac875e2f7eb91, 128, 0x7fffffffffffffff, 3,
    0x555a25a1cec596be, 208, 0, 0,
    0x878b429f30d83785, 187, 0, 0xffffffff,
    0x8c27a6c1caac6f9d, 149, 0, 0xfffffffe,
    0xeacd42514ec9954b, 135, 23, 16,
};
static const uint64_t aggregates_67523846_palette[] = {-408, 7, -24, -2, 1, -2, -3, 255};
static const struct Array aggregates_67523846_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch vector_of_swapped_bytes.
NOINLINE int32_t aggregates_90395045(int32_t x, uint32_t y) {
  u8x4 v = {x >> 24, x >> 16, x >> 8, x >> 16};
  STORE(u8x4, a16_u8, v);
  return 0;
}
static const uint64_t aggregates_90395045_inputs[] = {
    0x59fc041061d7cb42, 59, 8, 5,
    0x16a41a92cb775984, 74, 0xffffffff99d39f0f, 9,
    0x11ff8ff6454d9a1f, 215, -1, 1,
    0xb5bff027069d63f4, 186, 0xffffffff80000000, 0x7fffffff,
    0x87fd08f868529153, 120, 0x7fffffff, 0x7fffffff,
    0xca9a73be3a345ca4, 121, 0x80001, 0,
    0xcbb4a486d31fc3f3, 185, 1, 1,
    0x2d4f0afc3f019e03, 45, 17, 65536,
    0x656e4c967ff31953, 189, 16, 16,
    0x29bba36ca1a115be, 128, -7, 0x38897a30,
    0xfeef31cd4396278a, 62, -15, 8,
    0xeaa6b732f33b409e, 199, 0xffffffff80000001, 9,
};
static const uint64_t aggregates_90395045_palette[] = {0xfffffffe, -1, 6, -3, 0xe3094b18, 0xe94e4761, 9, 128};
static const struct Array aggregates_90395045_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch wide_load_from_a_filled_block.
NOINLINE uint64_t aggregates_76659626(uint8_t c) {
  memset(a24_u32, c, 44);
  return LOAD(int16_t, (uint8_t *)a24_u32 + 5);
}
static const uint64_t aggregates_76659626_inputs[] = {
    0x4afc92be3a99acf8, 123, 212,
    0x96cf1181b4cc2828, 216, 1,
    0x98f97cff822f437, 223, 102,
    0x7cb26aa7963e9ce3, 18, 255,
    0x92be4e4a8974e106, 16, 0,
    0xd8a17bdda8d20e8a, 201, 5,
    0xfa678284d5ec4606, 28, 210,
    0x3220b6219accbfb3, 152, 254,
    0x2b38cbd3177e5cc6, 170, 4,
    0x7e91820a1cf0950e, 24, 255,
    0x80b6d534418e0f7, 237, 212,
    0xe8dbd55e1b15b06e, 167, 0,
};
static const uint64_t aggregates_76659626_palette[] = {2, 9, 0x80000000, 145, 45, 45, 255, -2};
static const struct Array aggregates_76659626_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch widened_choice.
NOINLINE int32_t aggregates_14847434(int16_t x, bool c) {
  int16_t v;
  if (c) {
    v = x | -64;
    o2_u16[0] = v;
  } else {
    v = 3;
  }
  uint16_t w = v;
  o2_u16[1] = w;
  return w < 60;
}
static const uint64_t aggregates_14847434_inputs[] = {
    0x52342b7151051000, 0, 0, 1,
    0xe976e93c245b26d, 233, 23806, 0,
    0x88670a5d376ffbc0, 15, 1, 1,
    0xa8b9077f05551440, 131, 63, 1,
    0x52342b7151051000, 71, 64, 1,
    0x52342b7151051000, 27, -64, 1,
    0x52342b7151051000, 5, -32768, 1,
    0xa8b9077f05551440, 43, 32767, 1,
    0x59df393824d1c0, 102, 24169, 1,
    0xbe99e9491ddae780, 52, 2, 1,
    0x2affa720eab0bf00, 9, 4, 1,
    0x728628931eea2880, 108, 32766, 1,
};
static const uint64_t aggregates_14847434_palette[] = {-1, 0, 6703, 32768, 3, 5, 9, 0};
static const struct Array aggregates_14847434_arrays[] = {{o2_u16, 2, U16, 'o'}, {0}};
#endif

// From the sketch word_from_a_fill_and_a_store.
NOINLINE uint32_t aggregates_30628674(uint32_t x) {
  memset(a32_u8, 255, 13);
  a32_u8[4] = 1;
  return x ^ LOAD(uint32_t, a32_u8 + 4);
}
static const uint64_t aggregates_30628674_inputs[] = {
    ENDIAN(0x3d51188010a93a4c, 0x3d5118614ea9579a), 232, 6,
    ENDIAN(0x3d511874ebf7e1f3, 0x3d51186c71f7e1b5), 232, 0x5c05b981,
    ENDIAN(0xb8aa0da9a90a7990, 0xb8aa0dc86b0a5ace), 90, 0xffffffff,
    ENDIAN(0x98064b130e6a35e6, 0x98064b31d06a1724), 188, 0xfffffffe,
    ENDIAN(0xa7f55d91a38d9f82, 0xa7f55d72e18d80c0), 39, 254,
    ENDIAN(0xa4298c8f528efd48, 0xa4298c70908f1c0a), 205, 0,
    ENDIAN(0x91e7998b1ad2f3c4, 0x91e7996c58d31286), 34, 1,
    ENDIAN(0x6755558e27379823, 0x675555ace93779dd), 200, 0xfffffffd,
    ENDIAN(0xb35f4b00a318c3ec, 0xb35f4ae1e118e1b6), 220, 4,
    ENDIAN(0x1a3fc9c225aa809d, 0x1a3fc9a363aa9ee3), 30, 3,
    ENDIAN(0x64b6fd66ba8a32a9, 0x64b6fd47f88a516b), 224, 256,
    ENDIAN(0xfe11b6c530954c29, 0xfe11b6a66e952d67), 11, 254,
};
static const uint64_t aggregates_30628674_palette[] = {256, 254, 8, 5, 5, -2, -3, 0};
static const struct Array aggregates_30628674_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};

#if defined ALL
// From the sketch word_from_a_fill_and_a_store.
NOINLINE uint16_t aggregates_40969549(uint16_t x) {
  memset(a32_u8, 0, 27);
  a32_u8[5] = 1;
  return x ^ LOAD(uint16_t, a32_u8 + 4);
}
static const uint64_t aggregates_40969549_inputs[] = {
    ENDIAN(0xef09ff7e1ecdf471, 0xef09ff7e1ecdd590), 159, 0,
    ENDIAN(0xbd3878a300137647, 0xbd3878a300139528), 79, 65535,
    ENDIAN(0x363e99055e012250, 0x363e99055e01416f), 158, 7104,
    ENDIAN(0x568585f5791b4bd0, 0x568585f5791b6aef), 82, 61746,
    ENDIAN(0xcc903385f9f27d41, 0xcc903385f9f25e22), 225, 1,
    ENDIAN(0xc8effe6e51bf8f75, 0xc8effe6e51bf7056), 228, 27,
    ENDIAN(0xb563402c1b1691df, 0xb563402c1b1672fe), 188, 32768,
    ENDIAN(0xa89e784279d4761, 0xa89e784279d6680), 12, 19736,
    ENDIAN(0xc5366ec5e2225fa0, 0xc5366ec5e22240bf), 220, 0,
    ENDIAN(0xb90bb736a0410b94, 0xb90bb736a040ecb3), 102, 0,
    ENDIAN(0x2636535692704cd9, 0x2636535692706bba), 187, 65535,
    ENDIAN(0x9a0b680e7102754e, 0x9a0b680e7102946d), 57, 65532,
};
static const uint64_t aggregates_40969549_palette[] = {-1, 7, -1, 27, 21, 128, 128, 10};
static const struct Array aggregates_40969549_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_a_fill_and_a_store.
NOINLINE uint32_t aggregates_95497307(uint32_t x) {
  memset(a32_u8, 0, 13);
  a32_u8[4] = 1;
  return x ^ LOAD(uint32_t, a32_u8 + 4);
}
static const uint64_t aggregates_95497307_inputs[] = {
    ENDIAN(0xaf4cab612c0df67, 0xaf4cab631c0df86), 144, 7,
    ENDIAN(0x401260cf96cc18e5, 0x401260cfb5cc1904), 67, 0xd691a161,
    ENDIAN(0x769e9b5f8a63f0, 0x769e9b7e8a63d1), 120, 12,
    ENDIAN(0x887bf1ab3fc11bec, 0x887bf1ab5ec11bcd), 42, 0xd48fe814,
    ENDIAN(0x1a5e88f35baf6df3, 0x1a5e88f37aaf6e12), 220, 1,
    ENDIAN(0xff058924c700a2c6, 0xff058924e600a2a7), 140, 0,
    ENDIAN(0x9582eb5f20c0605a, 0x9582eb5f3fc0603b), 210, 0x80000000,
    ENDIAN(0x543cead32fccf65, 0x543cead13fccf84), 100, 0x7fffffff,
    ENDIAN(0xdd2ada3923f77e38, 0xdd2ada3942f77e57), 157, 13,
    ENDIAN(0xb5f3ea592b837fe7, 0xb5f3ea594a837fc8), 183, 8,
    ENDIAN(0xa85c704f4a35dc33, 0xa85c704f6935dc14), 121, 256,
    ENDIAN(0xf33c9f960b78ba99, 0xf33c9f962a78ba7a), 62, 8192,
};
static const uint64_t aggregates_95497307_palette[] = {127, -5, -5, 8192, 128, 13, 128, 0};
static const struct Array aggregates_95497307_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_a_fill_and_a_store.
NOINLINE uint32_t aggregates_9803579(uint32_t x) {
  memset(a32_u8, 85, 13);
  a32_u8[4] = 1;
  return x ^ LOAD(uint32_t, a32_u8 + 4);
}
static const uint64_t aggregates_9803579_inputs[] = {
    ENDIAN(0x81fb41cc8bb856b8, 0x81fb41c25fb85fec), 232, 6,
    ENDIAN(0x81fb41c3572fae5f, 0x81fb41cd832fb88b), 232, 0x5c05b981,
    ENDIAN(0xfd54371f796ec1fc, 0xfd543729a56eb7d0), 90, 0xffffffff,
    ENDIAN(0xdcb07488dece7e52, 0xdcb074930ace7426), 188, 0xfffffffe,
    ENDIAN(0x2098cec4aaaef900, 0x2098ceba7eaf032c), 205, 0,
    ENDIAN(0xd691c2d795e21030, 0xd691c2cd69e21a5c), 34, 1,
    ENDIAN(0x53a44ba78034aeb1, 0x53a44bb1ac34a485), 200, 0xfffffffd,
    ENDIAN(0xf809744d1e27e058, 0xf8097442f227e98c), 220, 4,
    ENDIAN(0x5ee9f30ea0b99d09, 0x5ee9f30474b9a735), 30, 3,
    ENDIAN(0xec9f86de1e9ca758, 0xec9f86d3f29c9d2c), 39, 84,
    ENDIAN(0xa96126b335994f15, 0xa96126a909995941), 224, 256,
    ENDIAN(0x42bbe011aba453ff, 0x42bbe0077fa449d3), 11, 84,
};
static const uint64_t aggregates_9803579_palette[] = {256, 84, 8, 5, 5, -2, -3, 0};
static const struct Array aggregates_9803579_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_constant_pieces.
NOINLINE uint64_t aggregates_20702550(uint16_t x, int32_t i) {
  STORE(uint64_t, a32_u8 + 4, 0x1122334455667788ll);
  STORE(uint16_t, a32_u8 + 3, 145);
  STORE(uint16_t, a32_u8 + 7, -3);
  a32_u8[4 + i] = 66;
  return LOAD(uint64_t, a32_u8 + 4);
}
static const uint64_t aggregates_20702550_inputs[] = {
    ENDIAN(0x80d679a2ce2c0b71, 0x87d864da122226d9), 130, 67, 1,
    ENDIAN(0x59bcf78db79079c9, 0xfbf6283b16a2b121), 90, 65535, 2,
    ENDIAN(0x45e645749dc3314e, 0x494ec0b7ca9dc47f), 170, 0, 3,
    ENDIAN(0xcf891d2785390c74, 0xad72ec8db7ace4e6), 221, 144, 0,
    ENDIAN(0x64f3d3c4a52f7cdb, 0x72d04720441b433), 174, 0, 2,
    ENDIAN(0x369d7b1fe9360b8c, 0xd8d6abcd484842e4), 182, 3, 2,
    ENDIAN(0x4a8befca9d7db3f5, 0x4df46b0dca584726), 213, 12802, 3,
    ENDIAN(0x6dbf969f23f7079b, 0xff8c74c83093ef3), 41, 65534, 2,
    ENDIAN(0xb7ec73e2fa66e8eb, 0x5a25a49059792043), 24, 65533, 2,
    ENDIAN(0xac5461aa4dc99293, 0xafbcdced7aa425c4), 183, 65535, 3,
    ENDIAN(0xfc8295abf7a912ca, 0x38480e33b9f2e32), 14, 2, 1,
    ENDIAN(0xc86bb020dc0d13ad, 0xcbd42b6408e7a6de), 187, 32768, 3,
};
static const uint64_t aggregates_20702550_palette[] = {0x7fffffff, 4, 5, 0x15978f0c, 36, 4, -35, 145};
static const struct Array aggregates_20702550_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_constant_pieces.
NOINLINE uint64_t aggregates_4282240(uint16_t x, int32_t i) {
  STORE(uint64_t, a32_u8 + 4, 0x1122334455667788ll);
  STORE(uint16_t, a32_u8 + 3, 145);
  STORE(uint16_t, a32_u8 + 7, -3);
  a32_u8[4] = 66;
  return LOAD(uint64_t, a32_u8 + 4);
}
static const uint64_t aggregates_4282240_inputs[] = {
    ENDIAN(0xe614f58e4882413e, 0xc3fec4f47af619b0), 130, 67, 1,
    ENDIAN(0xaee3e2ca5134be1, 0xe8d80d92d7872453), 90, 65535, 2,
    ENDIAN(0x16251a6392b24ef3, 0xf40ee9c9c5262765), 174, 0, 2,
    ENDIAN(0x78b2055ed810c603, 0x569bd4c50a849e75), 170, 0, 3,
    ENDIAN(0xe7cec1bed6b8dda4, 0xc5b89125092cb616), 182, 3, 2,
    ENDIAN(0x7d57afb4d7cb48aa, 0x5b417f1b0a3f211c), 213, 12802, 3,
    ENDIAN(0x1ef0dd3e1179d9b3, 0xfcdaaca443edb225), 41, 65534, 2,
    ENDIAN(0x691dba81e7e9bb03, 0x470789e81a5d9375), 24, 65533, 2,
    ENDIAN(0xdf20219488172748, 0xbd09f0faba8affba), 183, 65535, 3,
    ENDIAN(0x61c1119771ff4897, 0x3faae0fda4732109), 14, 2, 1,
    ENDIAN(0xfb37700b165aa862, 0xd9213f7148ce80d4), 187, 32768, 3,
    ENDIAN(0xff547feb78b4b02e, 0xdd3e4f51ab2888a0), 87, 47568, 3,
};
static const uint64_t aggregates_4282240_palette[] = {0x7fffffff, 4, 5, 0x15978f0c, 36, 4, -35, 145};
static const struct Array aggregates_4282240_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_constant_pieces.
NOINLINE uint16_t aggregates_53068149(uint8_t x, int32_t i) {
  memset(a32_u8 + 2, 0, 13);
  STORE(uint8_t, a32_u8 + 4, 145);
  STORE(uint32_t, a32_u8 + 6, -3);
  a32_u8[4] = 66;
  return LOAD(uint16_t, a32_u8 + 4);
}
static const uint64_t aggregates_53068149_inputs[] = {
    ENDIAN(0xdc94ce5098d72fee, 0x282019bd857f12b4), 104, 127, 1,
    ENDIAN(0xb2f4ef57f30c88f4, 0xfe803ac4dfb46bba), 71, 254, 3,
    ENDIAN(0xb020432d2e9490f4, 0xfbab8e9a1b3c73ba), 167, 254, 3,
    ENDIAN(0xa048d1058fc8a953, 0xebd41c727c708c19), 47, 66, 2,
    ENDIAN(0x4a2c32f217937e13, 0x95b77e5f043b60d9), 220, 13, 1,
    ENDIAN(0x5aa147b847fee34c, 0xa62c932534a6c612), 187, 2, 2,
    ENDIAN(0x1d0f81af29db4f6a, 0x689acd1c16833230), 191, 253, 2,
    ENDIAN(0x38abb89c1be06fb8, 0x843704090888527e), 16, 4, 2,
    ENDIAN(0x7323cb374817fbe8, 0xbeaf16a434bfdeae), 232, 148, 1,
    ENDIAN(0x49a90a807ea5f1df, 0x953455ed6b4dd4a5), 212, 254, 3,
    ENDIAN(0xc28330ecb3b36e09, 0xe0e7c59a05b50cf), 18, 67, 0,
    ENDIAN(0x55882fbb8d45b2a5, 0xa1137b2879ed956b), 204, 250, 2,
};
static const uint64_t aggregates_53068149_palette[] = {254, 580, 146, 7, 5, -3, 6, 128};
static const struct Array aggregates_53068149_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_constant_pieces.
NOINLINE uint64_t aggregates_97944940(uint16_t x, int32_t i) {
  STORE(uint64_t, a32_u8 + 4, 0x1122334455667788ll);
  STORE(uint16_t, a32_u8 + 3, x);
  STORE(uint16_t, a32_u8 + 7, -3);
  a32_u8[4] = 66;
  return LOAD(uint64_t, a32_u8 + 4);
}
static const uint64_t aggregates_97944940_inputs[] = {
    ENDIAN(0xc1c0725be7612597, 0x1b77b30d8bd49d79), 130, 16320, 1,
    ENDIAN(0x3e12a91354d0b403, 0xdf24b354061215c), 90, 65535, 2,
    ENDIAN(0x242f47a7d995ba0c, 0xf40ee9c9c5262765), 174, 0, 2,
    ENDIAN(0x5a1b6e2c2d9e85f6, 0x62c48b0ff3cf056a), 182, 3, 2,
    ENDIAN(0xba5871100a1747de, 0x21f4ea46acc7af2e), 41, 65534, 2,
    ENDIAN(0xcba1c5a7217bc2c0, 0x79ecf2249d092b99), 187, 32768, 3,
    ENDIAN(0x10caef9130d79ad3, 0x10243fdc8aa7fc1a), 166, 65533, 2,
    ENDIAN(0xfd03d9247a276f46, 0xcce37b4665b7dc9f), 170, 0, 3,
    ENDIAN(0xbadb8b228ceea7b1, 0xfe238126ce7df35a), 213, 12802, 3,
    ENDIAN(0xfe1a8408adeb9dd3, 0x470789e81a5d9375), 24, 65, 2,
    ENDIAN(0x12448c7b37d48f6a, 0xe2242e9d2364fcc3), 183, 65535, 3,
    ENDIAN(0xa3da58f1b8ff78df, 0xc872db9ec45052da), 14, 30601, 1,
};
static const uint64_t aggregates_97944940_palette[] = {0x7fffffff, 4, 5, 0x15978f0c, 2, 4, -1, 6};
static const struct Array aggregates_97944940_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_from_constant_pieces.
NOINLINE uint64_t aggregates_98541248(uint16_t x, int32_t i) {
  STORE(uint64_t, a32_u8 + 4, 0x1122334455667788ll);
  STORE(uint16_t, a32_u8 + 3, 145);
  STORE(uint16_t, a32_u8 + 7, -3);
  a32_u8[8] = 66;
  return LOAD(uint64_t, a32_u8 + 4);
}
static const uint64_t aggregates_98541248_inputs[] = {
    ENDIAN(0xfd1341202891f031, 0x893b230f36b6aa62), 130, 66, 1,
    ENDIAN(0x21ec89be8522fad4, 0xae146bad9347b505), 90, 65535, 2,
    ENDIAN(0x2d2365f572c1fde6, 0xb94b47e480e6b817), 174, 0, 2,
    ENDIAN(0x8fb050f0b82074f6, 0x1bd832dfc6452f27), 170, 0, 3,
    ENDIAN(0xfecd0d50b6c88c97, 0x8af4ef3fc4ed46c8), 182, 3, 2,
    ENDIAN(0x9455fb46b7daf79d, 0x207ddd35c5ffb1ce), 213, 12802, 3,
    ENDIAN(0x35ef28cff18988a6, 0xc2170abeffae42d7), 41, 65534, 2,
    ENDIAN(0x801c0613c7f969f6, 0xc43e802d61e2427), 24, 7, 2,
    ENDIAN(0xf61e6d266826d63b, 0x82464f15764b906c), 183, 65535, 3,
    ENDIAN(0x78bf5d29520ef78a, 0x4e73f186033b1bb), 14, 3, 1,
    ENDIAN(0x5b89d2394393e5de, 0xe7b1b42851b8a00f), 187, 32768, 3,
    ENDIAN(0x1652cb7d58c45f21, 0xa27aad6c66e91952), 87, 47568, 3,
};
static const uint64_t aggregates_98541248_palette[] = {0x7fffffff, 4, 5, 0x15978f0c, 36, 4, -35, 146};
static const struct Array aggregates_98541248_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_loaded_by_bytes.
NOINLINE uint64_t aggregates_21491287(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint64_t r = (uint64_t)a16_u8[i + 0] & ((uint64_t)a16_u8[i + 1] << 8);
  q[0] = 1;
  return r ^ ((uint64_t)a16_u8[i + 2] << 16) ^ ((uint64_t)a16_u8[i + 3] << 24);
}
static const uint64_t aggregates_21491287_inputs[] = {
    0x241e17170beb72e7, 105, 2, 2, 2, 1,
    0x65aebb626c2efb7c, 107, 0, 1, 1, 0,
    0x40427d823d0117b5, 47, 1, 1, 0, 2,
    0x21d1823809d56ca4, 70, 0, 0, 2, 1,
    0x9fadf4693465f4cd, 150, 3, 2, 1, 1,
    0x9e961ecb83b5d3de, 66, 0, 3, 2, 1,
    0xfa32934b97056191, 93, 1, 3, 1, 0,
    0x2250b244ba4be06d, 144, 1, 1, 0, 0,
    0x3855fdce74746799, 0, 1, 2, 1, 1,
    0x62967ac832b2d67, 181, 2, 2, 2, 1,
    0xf2053afc3cf0f0d2, 197, 1, 3, 2, 0,
    0x4c8eabf37b7f8ea9, 101, 2, 3, 2, 1,
};
static const uint64_t aggregates_21491287_palette[] = {0, 2, 2, 9, 8, 1, 1, 0x13500e70};
static const struct Array aggregates_21491287_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_loaded_by_bytes.
NOINLINE int64_t aggregates_26077672(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  int64_t t = (int64_t)p[3];
  int64_t t2 = (int64_t)p[2];
  int64_t t3 = t2 << 8;
  int64_t t4 = t | t3;
  int64_t r = t4;
  return r | ((int64_t)p[1] << 15) | ((int64_t)p[0] << 24);
}
static const uint64_t aggregates_26077672_inputs[] = {
    0x4e24857f5d1f3749, 96, 0, 0, 2, 1,
    0x7849a333f0070dfa, 23, 3, 1, 0, 2,
    0xa0ab87dfc18678f1, 51, 2, 1, 0, 0,
    0x18e1a7b88d902a3c, 155, 2, 1, 0, 2,
    0x38c0b41b00174718, 183, 0, 3, 0, 0,
    0x1c8172fc5eae8c5, 222, 1, 2, 1, 0,
    0xe0503f7d54b4fb16, 138, 0, 0, 1, 2,
    0x1e9da6d3edeeec3f, 55, 2, 1, 1, 1,
    0x1280694b0e0e4f2e, 37, 1, 3, 0, 0,
    0xee1acdf600af8e03, 43, 1, 1, 0, 1,
    0x65614e1ce7b07de4, 118, 1, 1, 0, 0,
    0x2da8b934b3c0c84b, 211, 1, 2, 1, 1,
};
static const uint64_t aggregates_26077672_palette[] = {4, 7, 255, 17, 255, 8, 26, 127};
static const struct Array aggregates_26077672_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_loaded_by_bytes.
NOINLINE int64_t aggregates_67255412(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  int64_t r = (int64_t)a16_u8[i + 3] | ((int64_t)(int8_t)a16_u8[i + 2] << 8);
  return r | ((int64_t)a16_u8[i + 1] << 16) | ((int64_t)a16_u8[i + 0] << 24);
}
static const uint64_t aggregates_67255412_inputs[] = {
    0x8d9d6333f9b7fd4e, 173, 3, 1, 0, 0,
    0xf56a6a5cd42c1ab5, 65, 0, 2, 2, 2,
    0xae43706fdbae20f8, 108, 1, 3, 1, 0,
    0xfbea0f16806b062d, 185, 1, 2, 2, 1,
    0x3e3e08dc02debfb, 179, 3, 3, 2, 2,
    0xe937bc1fcb93e76, 69, 2, 0, 2, 0,
    0x4c8eabf37b9e8ec8, 101, 1, 1, 2, 0,
    0x1c81730b0ce9ad9, 222, 1, 1, 2, 1,
    0xa9d4e918b980f013, 177, 2, 3, 2, 0,
    0x519d5ce2c9b0c1d6, 187, 0, 0, 2, 0,
    0xe557d1cbc4ca713b, 224, 0, 3, 2, 0,
    0x8d9d6333f9b7fd4e, 173, 3, 2, 0, 0,
};
static const uint64_t aggregates_67255412_palette[] = {-2, 0x7ffffffe, 2, -16, 3, 7, 16, 0};
static const struct Array aggregates_67255412_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_loaded_by_bytes.
NOINLINE int64_t aggregates_71321723(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  int64_t t = (int64_t)a16_u8[i + 3];
  int64_t t2 = (int64_t)a16_u8[i + 2];
  int64_t t3 = t + t2;
  int64_t t4 = t3 << 8;
  int64_t r = t4;
  return ((r + (int64_t)q[1]) << (16 + (int64_t)a16_u8[i + 0])) * 24;
}
static const uint64_t aggregates_71321723_inputs[] = {
    0x3135a075c445ff5d, 127, 3, 1, 1, 2,
    0x4960ec52a51c2c4a, 131, 0, 0, 2, 2,
    0x932b6afe4ae29c7c, 1, 0, 2, 0, 1,
    0xe4f971ece0055e3e, 86, 3, 0, 0, 0,
    0x4c8eabf9324f8ea9, 101, 1, 2, 2, 2,
    0x96f15658f14f062f, 11, 0, 0, 0, 1,
    0x4c3b1cc67a9d86ef, 117, 2, 2, 2, 1,
    0x94a1c5a85aa54ea0, 175, 2, 1, 1, 2,
    0x70b515aa736b6e3, 67, 3, 2, 0, 1,
    0x7173e2613997348, 64, 1, 0, 2, 0,
    0x8db8166d8094e3d0, 140, 2, 2, 0, 0,
    0x2d3113e95ff5d822, 71, 1, 0, 2, 1,
};
static const uint64_t aggregates_71321723_palette[] = {-2, 4, 7, 2, 2, 134, 23, 8};
static const struct Array aggregates_71321723_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

// From the sketch word_loaded_by_bytes.
NOINLINE uint64_t aggregates_82757454(uint8_t *p, uint8_t *q, int32_t i, int32_t j) {
  uint64_t t = (uint64_t)p[0] ^ ((uint64_t)p[1] << 8);
  uint64_t r = t;
  return r ^ ((uint64_t)p[2] << 16) ^ ((uint64_t)p[3] << 24);
}
static const uint64_t aggregates_82757454_inputs[] = {
    0x2545fdec4a89dd67, 176, 3, 0, 2, 2,
    0x173dff9e222c544d, 137, 1, 0, 1, 1,
    0xddc61e5fa1bf9ac0, 52, 0, 3, 2, 0,
    0x3c80c8af5d1328a8, 12, 3, 2, 2, 0,
    0xcacc0909ad5632cb, 123, 0, 3, 0, 2,
    0x6d9d90f741675f6b, 33, 0, 0, 2, 2,
    0x862b8ed75f43313f, 61, 0, 0, 2, 0,
    0xb143c88a75ec1866, 148, 1, 0, 0, 1,
    0x430bb8467c994bc8, 201, 1, 3, 2, 2,
    0xe937bc1de165d19, 69, 3, 0, 0, 0,
    0x9d89a8f45c273740, 171, 3, 2, 1, 2,
    0x68142aca130bee74, 110, 1, 3, 2, 1,
};
static const uint64_t aggregates_82757454_palette[] = {6, 0, 0xb493f7b1, 1, 52, 0x7fffffff, 8, 127};
static const struct Array aggregates_82757454_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};

#if defined ALL
// From the sketch word_loaded_from_fields.
struct aggregates_78587091_S {
  uint32_t a : 8;
  uint32_t b : 8;
  uint32_t c : 8;
  uint32_t d : 8;
};
static struct aggregates_78587091_S aggregates_78587091_s[2];
OPAQUE uint32_t aggregates_78587091_get(struct aggregates_78587091_S *p, int32_t i) {
  return p[0].a | ((uint32_t)p[0].b << 8);
}
NOINLINE uint32_t aggregates_78587091_entry(uint32_t x, int32_t i) {
  aggregates_78587091_s[0].a = x;
  aggregates_78587091_s[0].b = ~x >> 3;
  aggregates_78587091_s[0].c = x >> 9;
  aggregates_78587091_s[0].d = x * 5 + 1;
  aggregates_78587091_s[1] = aggregates_78587091_s[0];
  aggregates_78587091_s[1].b++;
  return aggregates_78587091_get(aggregates_78587091_s, i);
}
NOINLINE uint32_t aggregates_78587091(uint32_t x, int32_t i) {
  uint32_t outcome = aggregates_78587091_entry(x, i);
  aggregates_78587091_s[0] = (struct aggregates_78587091_S){0};
  aggregates_78587091_s[1] = (struct aggregates_78587091_S){0};
  return outcome;
}
static const uint64_t aggregates_78587091_inputs[] = {
    65281, 0, 1, 1,
    254, 0, 0xfffffffe, 0,
    26319, 0, 0xc87354cf, 0,
    65280, 0, 0, 1,
    498, 0, 0xfffffff2, 0,
    65286, 0, 6, 1,
    65280, 0, 0x80000000, 1,
    65285, 0, 5, 1,
    255, 0, 0xffffffff, 0,
    255, 0, 0x7fffffff, 1,
    65284, 0, 4, 0,
    746, 0, 0xffffffea, 1,
};
#endif

#if defined ALL
// From the sketch word_loaded_from_halves.
NOINLINE uint32_t aggregates_42921096(uint16_t *p) {
  uint16_t lo = p[0];
  uint16_t hi = p[1];
  uint32_t t = (uint32_t)lo;
  uint32_t t2 = (uint32_t)hi;
  uint32_t t3 = t2 << 16;
  uint32_t t4 = t | t3;
  return t4;
}
static const uint64_t aggregates_42921096_inputs[] = {
    0xcab57b647f3da2e6, 189, 0,
    0, 122, 1,
    0x6261fe944de47289, 209, 0,
    0x578cc54f00bc6597, 119, 3,
    0x27ab06288c3fc069, 128, 3,
    0xb54f3e06c0a23069, 86, 0,
    0xa0ebcac42cf6e95f, 114, 0,
    0xac45f9ca909dc321, 66, 1,
    0xb8238377050db730, 65, 1,
    0x86dc872bcebf94c6, 217, 3,
    0x3d606daa259d21ef, 91, 2,
    0x35b5889fc95e24b6, 47, 1,
};
static const uint64_t aggregates_42921096_palette[] = {7, 2838, 0, 0, 0, 65535, 4095, 17};
static const struct Array aggregates_42921096_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch word_loaded_from_halves.
NOINLINE uint64_t aggregates_59640250(uint32_t *p) {
  uint32_t lo = __builtin_bswap32(p[1]);
  uint32_t hi = __builtin_bswap32(p[0]);
  uint64_t t = (uint64_t)lo;
  return t | ((uint64_t)hi << 24);
}
static const uint64_t aggregates_59640250_inputs[] = {
    0x7b2bfc15ffb97e80, 173, 1,
    0xdad67d3976c496a3, 179, 0,
    0x430196b22dbf853e, 180, 0,
    0x4cb492494cc7c069, 86, 3,
    0x6f0681358ce1b63f, 138, 0,
    0xe5138e20766e15cd, 217, 3,
    0xbba26bc0b57260bf, 81, 2,
    0x84b0f19d9574eda1, 97, 2,
    0xaaf379061da0210d, 13, 2,
    0x71d52220ac5eb6c2, 166, 3,
    0x9b325a93a4865f0f, 226, 0,
    0xa19bb2a008444eac, 83, 0,
};
static const uint64_t aggregates_59640250_palette[] = {0xfffffffe, 9, -3, 1, 2, 24, -1, 5};
static const struct Array aggregates_59640250_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_loaded_from_halves.
NOINLINE uint32_t aggregates_68524989(uint16_t *p) {
  uint16_t lo = p[0];
  uint16_t hi = p[1];
  return (uint32_t)(int16_t)lo | ((uint32_t)hi << 16);
}
static const uint64_t aggregates_68524989_inputs[] = {
    0xbe090f76eed70a25, 18, 3,
    0x3f50b0b795cedc54, 101, 1,
    0x5554c5fd2aed479e, 59, 3,
    0x35b47daf9fc2f6ee, 127, 2,
    0xed2dac6140572d2, 168, 1,
    0x1dd7196ba164d875, 218, 1,
    0x5113ac7cec744069, 92, 2,
    0x8bcee1377bd1eb19, 133, 3,
    0x38be54478719b792, 112, 3,
    0x4c6ec4c844035876, 137, 3,
    0xff1ccd876ee0721e, 153, 2,
    0x586fdcc08804bb51, 109, 1,
};
static const uint64_t aggregates_68524989_palette[] = {65535, -2, 3, 32767, 17, 0, 56897, 32767};
static const struct Array aggregates_68524989_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch word_loaded_from_halves.
NOINLINE uint32_t aggregates_82275762(uint16_t *p) {
  uint16_t lo = __builtin_bswap16(p[1]);
  uint16_t hi = p[0];
  return (uint32_t)lo | ((uint32_t)hi << 16);
}
static const uint64_t aggregates_82275762_inputs[] = {
    0x36b8d394e6df2a9b, 13, 2,
    0xed2dac0a83a4603, 168, 3,
    0x6b8a5b9f7cfb8000, 104, 3,
    0x5113ac7cec83b0e9, 128, 2,
    0x2a2e1234bf3a2bdd, 192, 0,
    0x7ad16049b2a45bf0, 205, 3,
    0x7c1401bef9c49a4f, 136, 1,
    0xb65f54ebdea5dd10, 178, 3,
    0xd69759ab9fbc0f80, 74, 3,
    0x20edfa1c22aa4e2e, 201, 0,
    0x945c3fb6e19e2047, 27, 2,
    0x29120686a03ec315, 94, 2,
};
static const uint64_t aggregates_82275762_palette[] = {1, 0, 1, 5, 32768, 32767, 32767, 32768};
static const struct Array aggregates_82275762_arrays[] = {{a8_u16, 8, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_stored_by_bytes.
NOINLINE int32_t aggregates_30321872(uint8_t *p, uint8_t *q, int32_t x, int32_t y) {
  p[0] = x;
  p[1] = y >> 8;
  int32_t t = x >> 16;
  p[2] = t;
  p[3] = x >> 24;
  return 0;
}
static const uint64_t aggregates_30321872_inputs[] = {
    0x562dcf306c308098, 19, 1, 1, 0x7fffffff, 2,
    0x26dd37e0d0e406c1, 183, 0, 3, 1, -3,
    0x5a14ac600d0045df, 86, 3, 1, 0xffffffff80000000, 1,
    0x8e7024c54579d868, 202, 0, 2, -1, 5,
    0xc6f8ac14ad42e992, 45, 2, 2, 0, 0x7fffffff,
    0x3cd08500773b700a, 29, 1, 0, 23, -1,
    0x5a1551fe4d2f5424, 56, 2, 0, 0, 0xffffffffc8b1bc76,
    0xb634b2d319e76e44, 25, 0, 1, 16, 0,
    0x44da499fd42bea4b, 166, 3, 2, 0xffffffff84da7075, 8,
    0x54b1619905181d4, 166, 3, 1, -2, 16,
    0x1676409ddefbd927, 216, 0, 1, 1, -2,
    0x2ca19a366d5cf2f4, 174, 1, 0, 0, -8,
};
static const uint64_t aggregates_30321872_palette[] = {216, 8, 1, 1, 6, 0x7fffffff, 0, 0x9110ee75};
static const struct Array aggregates_30321872_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_stored_by_bytes.
NOINLINE int32_t aggregates_40622047(uint8_t *p, uint8_t *q, int32_t x, int32_t y) {
  p[0] = x;
  p[1] = x >> 8;
  q[0] = 1;
  p[2] = x >> 16;
  p[3] = x >> 24;
  return 0;
}
static const uint64_t aggregates_40622047_inputs[] = {
    0xd5067be6b7c737f3, 193, 2, 2, 0xffffffff80000001, 1,
    0x90ab5b0758b49dd2, 63, 2, 3, 1, 3,
    0x55afafaa2de7b61b, 36, 3, 1, -1, 0,
    0x417536d6a1daec84, 182, 2, 3, 0x7fffffff, 4097,
    0xf4802ef88d91372e, 140, 2, 3, 4097, 0,
    0x83ceef808730c2a1, 148, 0, 1, 0, 0x7fffffff,
    0x5737bd268ef75944, 81, 3, 3, 0x7ffffffe, 16,
    0x39435c0ed4b25ddc, 125, 3, 0, 0xffffffff80000000, -1,
    0xbbb0253d9cc535d7, 47, 3, 2, -2, 2,
    0x3a4ea57c77fefe25, 146, 3, 0, 0x4d1a2515, 9,
    0x53b82dd8203b6480, 111, 3, 3, 1, 25,
    0xfddbed36c2fa5643, 130, 3, 2, 3, 2,
};
static const uint64_t aggregates_40622047_palette[] = {255, 0, -4095, -24, 0xffffffff80000001, 4, 0xf6b8b46d, 254};
static const struct Array aggregates_40622047_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_stored_by_bytes.
NOINLINE int32_t aggregates_46214505(uint8_t *p, uint8_t *q, int32_t x, int32_t y) {
  p[3] = x;
  p[2] = x >> 8;
  p[1] = (int16_t)x >> 16;
  p[0] = x >> 24;
  return 0;
}
static const uint64_t aggregates_46214505_inputs[] = {
    0x3d5dbcbbba6ae11e, 107, 0, 2, 1, 0x7fffffff,
    0xa77c32e7381bbe54, 136, 1, 0, -7, 1,
    0xa83051d27d50e6c4, 95, 2, 0, 0x42561eaa, 1,
    0x276900fc36844b0b, 102, 3, 1, 0x7fffffff, 16,
    0x774d321edbae12a4, 148, 3, 0, 3, -24,
    0xc221b87e3c3bfe1c, 62, 0, 0, 0, -3,
    0xccb37ddf044cb6d6, 47, 2, 0, -1, 65536,
    0x5c96fbb4770a35c4, 121, 0, 1, 1, 17,
    0x5da9b38bfea8e814, 237, 1, 3, 7, 512,
    0xd7746e26b8178e2f, 129, 1, 0, 2, 5,
    0x2f89dbaf9ac79b39, 63, 0, 1, 16, 0xfffffffffeda36ca,
    0x54ad3a806bec410c, 70, 3, 3, 2, 2,
};
static const uint64_t aggregates_46214505_palette[] = {2, 254, 1, 5, 7, 0, 0, 1};
static const struct Array aggregates_46214505_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_stored_by_bytes.
NOINLINE int32_t aggregates_46364522(uint8_t *p, uint8_t *q, uint32_t x, uint32_t y) {
  p[0] = x;
  p[1] = x >> 8;
  p[2] = x >> 16;
  p[3] = x >> 24;
  return 0;
}
static const uint64_t aggregates_46364522_inputs[] = {
    0xa08d42d9cc38f99c, 116, 0, 3, 0x80000000, 0xfffffffe,
    0xef964cca36227045, 66, 2, 1, 768, 8,
    0xf432dfe6719c1258, 19, 2, 1, 0xffffffff, 3,
    0xf1ee33363b7bd747, 224, 2, 3, 5, 0xfffffffe,
    0xab3ebecd8c794a37, 96, 1, 0, 0, 5,
    0x226ffb2af29b68c3, 131, 2, 3, 0xfffffffe, 8,
    0xd7ad9c6a6718baba, 103, 3, 0, 0x8b1b3801, 4,
    0x9d71d5bdf4f232ad, 183, 1, 2, 0x7fffffff, 1,
    0x9cb21a1d9ddfeccb, 212, 3, 0, 1, 3,
    0xc96ffc69714caa31, 183, 1, 1, 8, 0xfffffffe,
    0x7258ff86dc5200c2, 176, 1, 3, 4, 0xffffffff,
    0xb1071838e434f1eb, 84, 3, 1, 3, 0xfffffffe,
};
static const uint64_t aggregates_46364522_palette[] = {1, 120, 2, 1, 769, 5, -3, 254};
static const struct Array aggregates_46364522_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch word_stored_by_bytes.
NOINLINE int32_t aggregates_59440627(uint8_t *p, uint8_t *q, uint64_t x, uint64_t y) {
  p[0] = x;
  p[1] = x >> 7;
  p[2] = x >> 16;
  p[3] = x >> 24;
  return 0;
}
static const uint64_t aggregates_59440627_inputs[] = {
    0x18eee0973f9c4b35, 153, 3, 1, 8, 8,
    0x463e8638621b37d8, 12, 3, 3, -1, 1,
    0xcd4a99f7b88e423f, 45, 3, 2, 0x8000000000000000, -8,
    0xe42aa393bc2f8ee4, 112, 2, 3, 7, 2,
    0xd69187f30597123, 152, 3, 0, 1, 0,
    0x5bfe2dac559e4364, 77, 2, 3, -2, 3,
    0x9f3c705c5dc88830, 50, 1, 3, 0, 0xffffe00000000000,
    0xf0b728ec701744c6, 61, 0, 2, 0xacc09d7df663f2bb, 0,
    0x72b031246d9278d3, 169, 3, 0, 3, 0,
    0x7e35fe2ec1db97a0, 187, 3, 2, 8, 0x7fffffffffffffff,
    0x767340c6d1a96efc, 51, 3, 3, 0x538e7e95ef25db96, 0,
    0x40424d71ddbc5687, 183, 1, 0, 2, 0x5c2c58d1c8393a4,
};
static const uint64_t aggregates_59440627_palette[] = {16, 127, 0x21b2ab770cfca0f8, 0, 0, 0, 1, 0x8000000000000000};
static const struct Array aggregates_59440627_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_16446656(uint8_t *p, int32_t i) {
  memset(p + 1, 0, 15);
  memset(p + 7, 0, 10);
  return 0;
}
static const uint64_t aggregates_16446656_inputs[] = {
    0x9f18e088db02a95d, 136, 2, 1,
    0x6d9e93b06366f30d, 150, 2, 3,
    0xccfb1167b5271899, 194, 0, 0,
    0x80ef3a49ec9739d5, 221, 0, 1,
    0xad91b3f567f5ca01, 25, 3, 2,
    0x903896609f29ff24, 110, 1, 0,
    0x5328b5352380d2de, 56, 2, 1,
    0x9fbabf5630620c81, 147, 3, 0,
    0x4540e5e89d8efd67, 105, 3, 1,
    0x34f081913613db42, 106, 2, 3,
    0xb9d14ebf2269f731, 101, 1, 1,
    0x4ba7f3d6df4ad533, 95, 1, 0,
};
static const uint64_t aggregates_16446656_palette[] = {-1, 32768, 6, -1, 5, 0xffffffff80000001, 8, 0};
static const struct Array aggregates_16446656_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_19464399(int32_t *p, int32_t i) {
  memset(p + 1, 0, 0);
  p[16] = 0;
  return 0;
}
static const uint64_t aggregates_19464399_inputs[] = {
    0xb363c3ab6110ad11, 20, 2, 2,
    0xf91e9a8f0e99c32d, 94, 0, 1,
    0xf162d51f0afc0f8b, 33, 3, 3,
    0x5f06bd678a969ddc, 115, 1, 2,
    0xc79a8b0b84bdb824, 139, 3, 0,
    0xf5e51d097862d82a, 215, 0, 1,
    0x32c97ddcac63d639, 113, 3, 1,
    0xb5da71519d7b2330, 37, 2, 0,
    0x3f1ac97f63ac928d, 132, 1, 2,
    0x62b5cb082353878, 102, 2, 2,
    0x4cecc225af62183c, 35, 0, 0,
    0x106e56f674dcd3a1, 156, 1, 0,
};
static const uint64_t aggregates_19464399_palette[] = {0x7ffffffe, 0x7db14f, 0, 15, 3, 65535, 65536, 0x80000000};
static const struct Array aggregates_19464399_arrays[] = {{a32_i32, 32, I32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_35393021(uint8_t *p, int32_t i) {
  memset(p + 1, 0, 16);
  memset(p + 0, 0, 10);
  return 0;
}
static const uint64_t aggregates_35393021_inputs[] = {
    0x140fa0c60b22de7a, 210, 2, 2,
    0x767a07bb38b3d75, 112, 0, 1,
    0x86b286d9580c762c, 61, 2, 1,
    0xbd4fe5f738164adf, 152, 2, 2,
    0xbc8727c5ebe9177f, 207, 3, 1,
    0x4adaaf535a65a158, 29, 0, 1,
    0x4035bb3763da9734, 83, 3, 1,
    0x2f79495accf8f818, 227, 0, 3,
    0xcbf57df24410f7b1, 57, 2, 2,
    0xd755b3af6c6dad53, 195, 2, 0,
    0x6065596f7d948946, 21, 3, 3,
    0x3de14322676386a1, 80, 0, 3,
};
static const uint64_t aggregates_35393021_palette[] = {1, 6, 255, 1, 512, 0x7fffffff, 1023, 17};
static const struct Array aggregates_35393021_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_53981455(uint8_t *p, int32_t i) {
  memset(p + 1, 0, 16);
  memset(p + 7, 1, 10);
  return 0;
}
static const uint64_t aggregates_53981455_inputs[] = {
    0x711e64ab4d385ea3, 136, 2, 1,
    0x3fa417d2d59ca853, 150, 2, 3,
    0x948dca268386f029, 194, 0, 0,
    0x4881f308baf71165, 221, 0, 1,
    0xfc52d93ab57cc029, 25, 3, 2,
    0xba941ca5eb3d3962, 110, 1, 0,
    0x252e395795b68824, 56, 2, 1,
    0xee7be49b7de902a9, 147, 3, 0,
    0x94020b2deb15f38f, 105, 3, 1,
    0x6f605b3a8499088, 106, 2, 3,
    0xe42cd5046e7d316f, 101, 1, 1,
    0x76037a1c2b5e0f71, 95, 1, 0,
};
static const uint64_t aggregates_53981455_palette[] = {-1, 65536, 6, -1, 5, 0xffffffff80000001, 8, 0};
static const struct Array aggregates_53981455_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_70531737(uint8_t *p, int32_t i) {
  memset(p + 1, 0, 16);
  memset(p + 8, 0, 10);
  return 0;
}
static const uint64_t aggregates_70531737_inputs[] = {
    0x14ad47a7d9b1b301, 136, 2, 1,
    0xd3b58ec8f3430731, 150, 2, 3,
    0xccfb1167b5271899, 194, 0, 0,
    0x2f54772dbde9203c, 221, 0, 1,
    0x515832d7c4250eea, 25, 3, 2,
    0xa0eab97a5e5cf176, 110, 1, 0,
    0x5328b5352380d2de, 56, 2, 1,
    0xc86258d445ee7f53, 147, 3, 0,
    0xf2c99a026c789e22, 105, 3, 1,
    0x12559b58f5bf9dab, 106, 2, 3,
    0xb9d14ebf2269f731, 101, 1, 1,
    0x4ba7f3d6df4ad533, 95, 1, 0,
};
static const uint64_t aggregates_70531737_palette[] = {-1, 65536, 6, -1, 5, 0xffffffff80000001, 8, 0};
static const struct Array aggregates_70531737_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_761253(uint8_t *p, int32_t i) {
  memset(p + 1, 1, 16);
  memset(p + 7, 0, 10);
  return 0;
}
static const uint64_t aggregates_761253_inputs[] = {
    0x5945ff23f81483c3, 136, 2, 1,
    0x27cbb24b8078cd73, 150, 2, 3,
    0x99ac31e8bee718ad, 194, 0, 0,
    0x4da05acaf65739e9, 221, 0, 1,
    0x8d655530ff740f79, 25, 3, 2,
    0xdf8964a36bf752dc, 110, 1, 0,
    0xd55d3d04092ad44, 56, 2, 1,
    0x7f8e6091c7e051f9, 147, 3, 0,
    0x25148724350d42df, 105, 3, 1,
    0xef1da02c5325b5a8, 106, 2, 3,
    0x9221d01ef374ae9, 101, 1, 1,
    0x9af8c219ac1828eb, 95, 1, 0,
};
static const uint64_t aggregates_761253_palette[] = {2047, 65536, 6, -1, 5, 0xffffffff80000001, 8, 0};
static const struct Array aggregates_761253_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch zero_after_clearing.
NOINLINE int32_t aggregates_91454297(uint8_t *p, int32_t i) {
  memset(p + 1, 0, 16);
  memset(p + 7, 0, 10);
  return 0;
}
static const uint64_t aggregates_91454297_inputs[] = {
    0x9f18e088db02a95d, 136, 2, 1,
    0x6d9e93b06366f30d, 150, 2, 3,
    0xccfb1167b5271899, 194, 0, 0,
    0x80ef3a49ec9739d5, 221, 0, 1,
    0xad91b3f567f5ca01, 25, 3, 2,
    0x903896609f29ff24, 110, 1, 0,
    0x5328b5352380d2de, 56, 2, 1,
    0x9fbabf5630620c81, 147, 3, 0,
    0x4540e5e89d8efd67, 105, 3, 1,
    0x34f081913613db42, 106, 2, 3,
    0xb9d14ebf2269f731, 101, 1, 1,
    0x4ba7f3d6df4ad533, 95, 1, 0,
};
static const uint64_t aggregates_91454297_palette[] = {-1, 65536, 6, -1, 5, 0xffffffff80000001, 8, 0};
static const struct Array aggregates_91454297_arrays[] = {{a32_u8, 32, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch zero_stored_at_another_type.
OPAQUE int64_t aggregates_36893498_reuse(double *p, int64_t *q, int64_t *r) {
  r[0] = 5;
  p[0] = 0;
  q[0] = 1;
  return r[0];
}
NOINLINE int64_t aggregates_36893498(int32_t x) {
  double *p = (double *)malloc((1) * sizeof(double));
  int64_t *q = (int64_t *)(void *)(p);
  int64_t r = aggregates_36893498_reuse(p, q, q);
  free(p);
  return r;
}
static const uint64_t aggregates_36893498_inputs[] = {
    1, 0, 0xffffffff80000001,
    1, 0, 0x7ffffffe,
    1, 0, 30,
    1, 0, 160,
    1, 0, 1,
    1, 0, 4,
    1, 0, 2,
    1, 0, -1,
    1, 0, 0xffffffffcfc51da3,
    1, 0, 5,
    1, 0, 7,
    1, 0, 0x7fffffff,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch zero_stored_at_another_type.
OPAQUE float aggregates_88029952_reuse(int32_t *p, float *q, float *r) {
  r[0] = 5;
  p[0] = 0;
  q[0] = 0;
  return r[0];
}
NOINLINE float aggregates_88029952(int32_t x) {
  int32_t *p = (int32_t *)malloc((1) * sizeof(int32_t));
  float *q = (float *)(void *)(p);
  float r = aggregates_88029952_reuse(p, q, q);
  free(p);
  return r + (x & 1);
}
static const uint64_t aggregates_88029952_inputs[] = {
    0x3ff0000000000000, 0, 5,
    0x3ff0000000000000, 0, 1,
    0x3ff0000000000000, 0, 0x7fffffff,
    0x3ff0000000000000, 0, 0xffffffffbcdfcbff,
    0x3ff0000000000000, 0, 161,
    0x3ff0000000000000, 0, 0x3241a9b7,
    0x3ff0000000000000, 0, 29,
    0x3ff0000000000000, 0, 0xfffffd,
    0x3ff0000000000000, 0, 0xffffffff80000001,
    0x3ff0000000000000, 0, -5,
    0x3ff0000000000000, 0, -3,
    0x3ff0000000000000, 0, 7,
};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return aggregates_32771151(in[0], in[1]);
#endif
  case 1: return aggregates_75083877(in[0], in[1]);
#if defined ALL
  case 2: return aggregates_88914143(in[0], in[1]);
#endif
#if defined ALL
  case 3: return aggregates_12959449(in[0]);
#endif
#if defined ALL
  case 4: return aggregates_9287304(in[0]);
#endif
#if defined ALL
  case 5: return aggregates_75014907(in[0], in[1]);
#endif
#if defined ALL
  case 6: return aggregates_56698606(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 7: return aggregates_38056843(in[0]);
#endif
#if defined ALL
  case 8: return aggregates_46468799(in[0]);
#endif
#if defined ALL
  case 9: return aggregates_50978353(in[0]);
#endif
#if defined ALL
  case 10: return aggregates_51756164(in[0]);
#endif
#if defined ALL
  case 11: return aggregates_68814654(in[0]);
#endif
#if defined ALL
  case 12: return aggregates_25754540(in[0], in[1]);
#endif
#if defined ALL
  case 13: return aggregates_430714(in[0], in[1]);
#endif
  case 14: return aggregates_5561808(in[0], in[1]);
#if defined ALL
  case 15: return aggregates_76597376(in[0], in[1]);
#endif
#if defined ALL
  case 16: return aggregates_6392008(in[0]);
#endif
#if defined ALL
  case 17: return aggregates_8094838(in[0]);
#endif
#if defined ALL
  case 18: return aggregates_2376680(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 19: return aggregates_63787915(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 20: return aggregates_76536338(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 21: return aggregates_94020392(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 22: return aggregates_9778803(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 23: return aggregates_47031302(in[0]);
#endif
#if defined ALL
  case 24: return aggregates_53211760(in[0]);
#endif
  case 25: return aggregates_5337196(in[0]);
#if defined ALL
  case 26: return aggregates_9917880(in[0]);
#endif
#if defined ALL
  case 27: return aggregates_16231024(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 28: return aggregates_23404357(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 29: return aggregates_2931746(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 30: return aggregates_31783782(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 31: return aggregates_34730570(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 32: return aggregates_78622291(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 33: return aggregates_80831324(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 34: return aggregates_50371985(a16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 35: return aggregates_67978923(a16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 36: return aggregates_10227541(in[0], in[1]);
#endif
#if defined ALL
  case 37: return aggregates_10258636(in[0], in[1]);
#endif
#if defined ALL
  case 38: return aggregates_14353498(in[0], in[1]);
#endif
#if defined ALL
  case 39: return aggregates_33633099(in[0], in[1]);
#endif
#if defined ALL
  case 40: return aggregates_51302383(in[0], in[1]);
#endif
#if defined ALL
  case 41: return aggregates_85772662(in[0], in[1]);
#endif
#if defined ALL
  case 42: return aggregates_42138772(in[0]);
#endif
  case 43: return aggregates_84261934(in[0]);
#if defined ALL
  case 44: return aggregates_87476257(in[0]);
#endif
#if defined ALL
  case 45: return aggregates_85077523(in[0], in[1]);
#endif
#if defined ALL
  case 46: return aggregates_75528578(in[0], in[1]);
#endif
#if defined ALL
  case 47: return aggregates_16521116(in[0]);
#endif
#if defined ALL
  case 48: return aggregates_58620454(in[0]);
#endif
#if defined ALL
  case 49: return aggregates_81455237(in[0]);
#endif
#if defined ALL
  case 50: return aggregates_14062046(in[0], in[1]);
#endif
#if defined ALL
  case 51: return aggregates_17233533(in[0], in[1]);
#endif
#if defined ALL
  case 52: return aggregates_2082497(in[0], in[1]);
#endif
#if defined ALL
  case 53: return aggregates_42856264(in[0], in[1]);
#endif
#if defined ALL
  case 54: return aggregates_59709511(in[0], in[1]);
#endif
#if defined ALL
  case 55: return aggregates_67940506(a8_i16 + in[0], a8_i16 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 56: return aggregates_81771552(a8_i16 + in[0], a8_i16 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 57: return aggregates_83326083(a8_i16 + in[0], a8_i16 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 58: return aggregates_70183726(in[0]);
#endif
#if defined ALL
  case 59: return aggregates_18211455(a32_u8 + in[0], a32_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 60: return aggregates_56001221(a32_u8 + in[0], a32_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 61: return aggregates_90567772(a32_u8 + in[0], a32_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 62: return aggregates_19923553(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 63: return aggregates_67275739(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 64: return aggregates_39376787(a16_u32 + in[0], a16_u32 + in[1], b16_u32 + in[2]);
#endif
#if defined ALL
  case 65: return aggregates_40608924(a16_u32 + in[0], a16_u32 + in[1], b16_u32 + in[2]);
#endif
#if defined ALL
  case 66: return aggregates_65183237(a16_u32 + in[0], a16_u32 + in[1], b16_u32 + in[2]);
#endif
#if defined ALL
  case 67: return aggregates_69290250(a16_u32 + in[0], a16_u32 + in[1], b16_u32 + in[2]);
#endif
#if defined ALL
  case 68: return aggregates_8350598(a16_u32 + in[0], a16_u32 + in[1], b16_u32 + in[2]);
#endif
#if defined ALL
  case 69: return aggregates_15007364(in[0]);
#endif
#if defined ALL
  case 70: return aggregates_55402430(in[0]);
#endif
#if defined ALL
  case 71: return aggregates_81562453(in[0], in[1]);
#endif
  case 72: return aggregates_36931004(in[0], in[1], in[2], in[3]);
#if defined ALL
  case 73: return aggregates_4223020(in[0]);
#endif
#if defined ALL
  case 74: return aggregates_42775384(in[0]);
#endif
#if defined ALL
  case 75: return aggregates_32284099(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 76: return aggregates_34237388(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 77: return aggregates_46090617(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 78: return aggregates_50148726(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 79: return aggregates_72167151(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 80: return aggregates_29922796(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 81: return aggregates_34305914(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 82: return aggregates_5658810(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 83: return aggregates_81830080(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 84: return aggregates_50881070(a40_u64 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 85: return aggregates_2533251(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 86: return aggregates_68119107(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 87: return aggregates_72160844(a16_u64 + in[0], in[1]);
#endif
#if defined ALL
  case 88: return aggregates_7531516(a16_u64 + in[0], in[1]);
#endif
#if defined ALL
  case 89: return aggregates_78332260(in[0], in[1]);
#endif
#if defined ALL
  case 90: return aggregates_1017533(in[0]);
#endif
  case 91: return aggregates_20256424(in[0]);
#if defined ALL
  case 92: return aggregates_87366961(in[0]);
#endif
#if defined ALL
  case 93: return aggregates_11971754(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 94: return aggregates_19390373(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 95: return aggregates_20888371(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 96: return aggregates_22544564(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 97: return aggregates_27032610(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 98: return aggregates_54978511(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 99: return aggregates_61930889(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 100: return aggregates_62097542(b16_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 101: return aggregates_7926224(b16_u8 + in[0], in[1]);
#endif
  case 102: return aggregates_87518992(b16_u8 + in[0], in[1]);
#if defined ALL
  case 103: return aggregates_32516813(in[0], in[1]);
#endif
  case 104: return aggregates_41476065(in[0], in[1]);
#if defined ALL
  case 105: return aggregates_9733156(in[0], in[1]);
#endif
#if defined ALL
  case 106: return aggregates_16174513(in[0]);
#endif
#if defined ALL
  case 107: return aggregates_17316798(in[0]);
#endif
#if defined ALL
  case 108: return aggregates_62478603(in[0]);
#endif
#if defined ALL
  case 109: return aggregates_62966418(in[0]);
#endif
#if defined ALL
  case 110: return aggregates_28182491(in[0], in[1]);
#endif
#if defined ALL
  case 111: return aggregates_3401584(in[0], in[1]);
#endif
#if defined ALL
  case 112: return aggregates_9574116(in[0], in[1]);
#endif
#if defined ALL
  case 113: return aggregates_1056460(in[0], in[1]);
#endif
#if defined ALL
  case 114: return aggregates_3462327(in[0], in[1]);
#endif
#if defined ALL
  case 115: return aggregates_30501838(in[0], in[1]);
#endif
#if defined ALL
  case 116: return aggregates_35888577(in[0], in[1]);
#endif
  case 117: return aggregates_52955003(in[0], in[1]);
#if defined ALL
  case 118: return aggregates_25509467(a32_u64 + in[0], a32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 119: return aggregates_37004919(a32_u32 + in[0], a32_u32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 120: return aggregates_43112568(a32_u64 + in[0], a32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 121: return aggregates_62529518(a32_u64 + in[0], a32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 122: return aggregates_71813601(a32_u64 + in[0], a32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 123: return aggregates_8699132(a32_u64 + in[0], a32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 124: return aggregates_60939996(in[0], in[1], in[2]);
#endif
  case 125: return aggregates_76335590(in[0], in[1], in[2]);
#if defined ALL
  case 126: return aggregates_18479932(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL
  case 127: return aggregates_56262022(in[0], in[1], in[2], in[3]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 128: return Bits(aggregates_13244588(a4_double + in[0], aggregates_13244588_argument1[in[1]], in[2], in[3]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 129: return Bits(aggregates_31768470(a4_double + in[0], aggregates_31768470_argument1[in[1]], in[2], in[3]));
#endif
#if defined ALL
  case 130: return aggregates_48764511(a12_u8 + in[0], a12_u8 + in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 131: return aggregates_52417148(a12_i16 + in[0], a12_i16 + in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 132: return aggregates_67820102(a12_i16 + in[0], a12_i16 + in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 133: return aggregates_76301129(a12_i16 + in[0], a12_i16 + in[1], in[2], in[3], in[4]);
#endif
#if defined ALL
  case 134: return aggregates_34393311(in[0], in[1]);
#endif
#if defined ALL
  case 135: return aggregates_15163216(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 136: return aggregates_38019913(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 137: return aggregates_86936947(a24_u8 + in[0], a24_u8 + in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 138: return aggregates_21469682(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 139: return aggregates_71959624(in[0], in[1]);
#endif
#if defined ALL
  case 140: return aggregates_11611093(a16_u32 + in[0], a16_u32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 141: return aggregates_11753178(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 142: return aggregates_25408623(a16_i64 + in[0], a16_i64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 143: return aggregates_18987474(in[0], in[1]);
#endif
#if defined ALL
  case 144: return aggregates_57956968(in[0], in[1]);
#endif
#if defined ALL
  case 145: return aggregates_14506622(a32_u64 + in[0], b32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 146: return aggregates_15094006(a32_u64 + in[0], b32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 147: return aggregates_16856160(a32_u8 + in[0], b32_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 148: return aggregates_18245863(a32_u64 + in[0], b32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 149: return aggregates_63980484(a32_u64 + in[0], b32_u64 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 150: return aggregates_70366667(a32_i32 + in[0], b32_i32 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 151: return aggregates_38875998(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 152: return aggregates_4255586(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 153: return aggregates_45270097(a16_u16 + in[0], a16_u16 + in[1], in[2]);
#endif
#if defined ALL
  case 154: return aggregates_60258685(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 155: return aggregates_73900658(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 156: return aggregates_77185479(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 157: return aggregates_79279460(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 158: return aggregates_86690504(a16_u8 + in[0], a16_u8 + in[1], in[2]);
#endif
#if defined ALL
  case 159: return aggregates_1966869(in[0]);
#endif
#if defined ALL
  case 160: return aggregates_48872170(in[0]);
#endif
#if defined ALL
  case 161: return aggregates_7411998(in[0]);
#endif
#if defined ALL
  case 162: return aggregates_34044991(in[0], in[1]);
#endif
#if defined ALL
  case 163: return aggregates_4704523(in[0], in[1]);
#endif
#if defined ALL
  case 164: return aggregates_71999365(in[0], in[1]);
#endif
#if defined ALL
  case 165: return aggregates_72494620(in[0], in[1]);
#endif
#if defined ALL
  case 166: return aggregates_82860051(in[0], in[1]);
#endif
#if defined ALL
  case 167: return aggregates_79846566(in[0], in[1]);
#endif
#if defined ALL
  case 168: return aggregates_57777813(in[0], in[1]);
#endif
#if defined ALL
  case 169: return aggregates_60535165(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 170: return aggregates_66671357(a24_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 171: return aggregates_78766436(a24_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 172: return aggregates_94292574(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 173: return aggregates_40823920(in[0]);
#endif
#if defined ALL
  case 174: return aggregates_60616787(in[0]);
#endif
#if defined ALL
  case 175: return aggregates_84388938(in[0]);
#endif
#if defined ALL
  case 176: return aggregates_85286213(in[0]);
#endif
  case 177: return aggregates_32276126(in[0], in[1]);
#if defined ALL
  case 178: return aggregates_37281552(in[0], in[1]);
#endif
#if defined ALL
  case 179: return aggregates_53332394(in[0], in[1]);
#endif
#if defined ALL
  case 180: return aggregates_87643187(in[0], in[1]);
#endif
#if defined ALL
  case 181: return aggregates_57117097();
#endif
#if defined ALL
  case 182: return aggregates_96594835();
#endif
#if defined ALL && defined __GNUC__
  case 183: return aggregates_48201782(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 184: return aggregates_61388585(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 185: return aggregates_16663563(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 186: return aggregates_58271272(in[0], in[1]);
#endif
#if defined ALL
  case 187: return aggregates_66137265(in[0], in[1]);
#endif
#if defined ALL
  case 188: return aggregates_10373178(in[0], in[1]);
#endif
#if defined ALL
  case 189: return aggregates_4119887(in[0], in[1]);
#endif
#if defined ALL
  case 190: return aggregates_33800999(in[0], in[1]);
#endif
#if defined ALL
  case 191: return aggregates_2317848(in[0], in[1]);
#endif
#if defined ALL
  case 192: return aggregates_3795243(in[0], in[1]);
#endif
  case 193: return aggregates_22327506(in[0], in[1]);
#if defined ALL
  case 194: return aggregates_29517021(in[0], in[1]);
#endif
#if defined ALL
  case 195: return aggregates_46452327(in[0], in[1]);
#endif
#if defined ALL
  case 196: return aggregates_85563969(in[0], in[1]);
#endif
#if defined ALL
  case 197: return aggregates_9271021(in[0], in[1]);
#endif
#if defined ALL
  case 198: return aggregates_63546857(in[0], in[1]);
#endif
#if defined ALL
  case 199: return aggregates_14554995(in[0], in[1]);
#endif
#if defined ALL
  case 200: return aggregates_13364924(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 201: return aggregates_99076760(in[0], in[1]);
#endif
#if defined ALL
  case 202: return aggregates_9953302(in[0], in[1]);
#endif
#if defined ALL
  case 203: return aggregates_22603265(in[0]);
#endif
#if defined ALL
  case 204: return aggregates_9991452(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 205: return aggregates_7250472(in[0], in[1]);
#endif
#if defined ALL
  case 206: return aggregates_26080954(a16_u8 + in[0], a16_u8 + in[1]);
#endif
#if defined ALL
  case 207: return aggregates_41907394(a16_u8 + in[0], a16_u8 + in[1]);
#endif
#if defined ALL
  case 208: return aggregates_4398683(a16_i32 + in[0], a16_i32 + in[1]);
#endif
#if defined ALL
  case 209: return aggregates_47393099(a8_u32 + in[0]);
#endif
#if defined ALL
  case 210: return aggregates_79257726(a8_u8 + in[0]);
#endif
#if defined ALL
  case 211: return aggregates_87796593(a8_u32 + in[0]);
#endif
#if defined ALL
  case 212: return aggregates_15424098(in[0]);
#endif
#if defined ALL
  case 213: return aggregates_15537489(in[0], in[1], in[2]);
#endif
  case 214: return aggregates_30014827(in[0], in[1], in[2]);
#if defined ALL
  case 215: return aggregates_16685341(in[0], in[1]);
#endif
#if defined ALL
  case 216: return aggregates_16867372(in[0], in[1]);
#endif
#if defined ALL
  case 217: return aggregates_44069579(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 218: return aggregates_1089711(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 219: return aggregates_16620100(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
  case 220: return aggregates_22998091(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#if defined ALL
  case 221: return aggregates_24488157(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 222: return aggregates_27751122(a16_i16 + in[0], a16_i16 + in[1], in[2]);
#endif
#if defined ALL
  case 223: return aggregates_41554023(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 224: return aggregates_61215350(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 225: return aggregates_66093566(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 226: return aggregates_93541856(a16_u32 + in[0], a16_u32 + in[1], in[2]);
#endif
#if defined ALL
  case 227: return aggregates_33828797(in[0], in[1]);
#endif
#if defined ALL
  case 228: return aggregates_37634467(in[0], in[1]);
#endif
#if defined ALL
  case 229: return aggregates_72658951(in[0], in[1]);
#endif
#if defined ALL
  case 230: return aggregates_90308772(in[0], in[1]);
#endif
#if defined ALL
  case 231: return aggregates_12441503(a8_u8 + in[0], a8_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 232: return aggregates_49778876(a8_i8 + in[0], a8_i8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 233: return aggregates_62005029(a8_i8 + in[0], a8_i8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 234: return aggregates_50394452(in[0], in[1]);
#endif
#if defined ALL
  case 235: return aggregates_29085910(a12_u8 + in[0], a12_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 236: return aggregates_76962284(a12_i8 + in[0], a12_i8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 237: return aggregates_84460515(a12_i8 + in[0], a12_i8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 238: return aggregates_82045588(a32_u8 + in[0], in[1], a32_u8 + in[2]);
#endif
#if defined ALL
  case 239: return aggregates_97449390(a32_u8 + in[0], in[1], a32_u8 + in[2]);
#endif
#if defined ALL
  case 240: return aggregates_60608473(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 241: return aggregates_6998089(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 242: return aggregates_75119062(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 243: return aggregates_84413376(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 244: return aggregates_52879484(in[0], in[1]);
#endif
#if defined ALL
  case 245: return aggregates_67356742(in[0], in[1]);
#endif
#if defined ALL
  case 246: return aggregates_86042341(in[0], in[1]);
#endif
#if defined ALL
  case 247: return aggregates_34038547(in[0]);
#endif
#if defined ALL
  case 248: return aggregates_6000381(in[0]);
#endif
#if defined ALL
  case 249: return aggregates_76546857(in[0]);
#endif
#if defined ALL
  case 250: return aggregates_77929605(in[0]);
#endif
#if defined ALL
  case 251: return aggregates_90546412(in[0], in[1]);
#endif
#if defined ALL
  case 252: return aggregates_11508915(in[0], in[1]);
#endif
#if defined ALL
  case 253: return aggregates_13549840(in[0], in[1]);
#endif
#if defined ALL
  case 254: return aggregates_52896554(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 255: return aggregates_15099386(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 256: return aggregates_24865169(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 257: return aggregates_38827307(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 258: return aggregates_37335815(in[0]);
#endif
#if defined ALL
  case 259: return aggregates_13144784(in[0], in[1]);
#endif
#if defined ALL
  case 260: return aggregates_3874829(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 261: return aggregates_73873491(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 262: return aggregates_53037884(in[0], in[1]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 263: return aggregates_67523846(in[0], in[1]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 264: return aggregates_90395045(in[0], in[1]);
#endif
#if defined ALL
  case 265: return aggregates_76659626(in[0]);
#endif
#if defined ALL
  case 266: return aggregates_14847434(in[0], in[1]);
#endif
  case 267: return aggregates_30628674(in[0]);
#if defined ALL
  case 268: return aggregates_40969549(in[0]);
#endif
#if defined ALL
  case 269: return aggregates_95497307(in[0]);
#endif
#if defined ALL
  case 270: return aggregates_9803579(in[0]);
#endif
#if defined ALL
  case 271: return aggregates_20702550(in[0], in[1]);
#endif
#if defined ALL
  case 272: return aggregates_4282240(in[0], in[1]);
#endif
#if defined ALL
  case 273: return aggregates_53068149(in[0], in[1]);
#endif
#if defined ALL
  case 274: return aggregates_97944940(in[0], in[1]);
#endif
#if defined ALL
  case 275: return aggregates_98541248(in[0], in[1]);
#endif
#if defined ALL
  case 276: return aggregates_21491287(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 277: return aggregates_26077672(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 278: return aggregates_67255412(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 279: return aggregates_71321723(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#endif
  case 280: return aggregates_82757454(a16_u8 + in[0], a16_u8 + in[1], in[2], in[3]);
#if defined ALL
  case 281: return aggregates_78587091(in[0], in[1]);
#endif
#if defined ALL
  case 282: return aggregates_42921096(a8_u16 + in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 283: return aggregates_59640250(a8_u32 + in[0]);
#endif
#if defined ALL
  case 284: return aggregates_68524989(a8_u16 + in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 285: return aggregates_82275762(a8_u16 + in[0]);
#endif
#if defined ALL
  case 286: return aggregates_30321872(a24_u8 + in[0], a24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 287: return aggregates_40622047(a24_u8 + in[0], a24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 288: return aggregates_46214505(a24_u8 + in[0], a24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 289: return aggregates_46364522(a24_u8 + in[0], a24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 290: return aggregates_59440627(a24_u8 + in[0], a24_u8 + in[1], in[2], in[3]);
#endif
#if defined ALL
  case 291: return aggregates_16446656(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 292: return aggregates_19464399(a32_i32 + in[0], in[1]);
#endif
#if defined ALL
  case 293: return aggregates_35393021(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 294: return aggregates_53981455(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 295: return aggregates_70531737(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 296: return aggregates_761253(a32_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 297: return aggregates_91454297(a32_u8 + in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 298: return aggregates_36893498(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 299: return Bits(aggregates_88029952(in[0]));
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"aggregates_32771151", 0, aggregates_32771151_inputs, 4, 4, 0, 0},
#endif
    {"aggregates_75083877", 1, aggregates_75083877_inputs, 12, 4, 0, 0},
#if defined ALL
    {"aggregates_88914143", 2, aggregates_88914143_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_12959449", 3, aggregates_12959449_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_9287304", 4, aggregates_9287304_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_75014907", 5, aggregates_75014907_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_56698606", 6, aggregates_56698606_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_38056843", 7, aggregates_38056843_inputs, 12, 3, aggregates_38056843_palette, aggregates_38056843_arrays},
#endif
#if defined ALL
    {"aggregates_46468799", 8, aggregates_46468799_inputs, 12, 3, aggregates_46468799_palette, aggregates_46468799_arrays},
#endif
#if defined ALL
    {"aggregates_50978353", 9, aggregates_50978353_inputs, 12, 3, aggregates_50978353_palette, aggregates_50978353_arrays},
#endif
#if defined ALL
    {"aggregates_51756164", 10, aggregates_51756164_inputs, 12, 3, aggregates_51756164_palette, aggregates_51756164_arrays},
#endif
#if defined ALL
    {"aggregates_68814654", 11, aggregates_68814654_inputs, 12, 3, aggregates_68814654_palette, aggregates_68814654_arrays},
#endif
#if defined ALL
    {"aggregates_25754540", 12, aggregates_25754540_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_430714", 13, aggregates_430714_inputs, 12, 4, 0, 0},
#endif
    {"aggregates_5561808", 14, aggregates_5561808_inputs, 12, 4, 0, 0},
#if defined ALL
    {"aggregates_76597376", 15, aggregates_76597376_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_6392008", 16, aggregates_6392008_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_8094838", 17, aggregates_8094838_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_2376680", 18, aggregates_2376680_inputs, 12, 6, aggregates_2376680_palette, aggregates_2376680_arrays},
#endif
#if defined ALL
    {"aggregates_63787915", 19, aggregates_63787915_inputs, 12, 6, aggregates_63787915_palette, aggregates_63787915_arrays},
#endif
#if defined ALL
    {"aggregates_76536338", 20, aggregates_76536338_inputs, 12, 6, aggregates_76536338_palette, aggregates_76536338_arrays},
#endif
#if defined ALL
    {"aggregates_94020392", 21, aggregates_94020392_inputs, 12, 6, aggregates_94020392_palette, aggregates_94020392_arrays},
#endif
#if defined ALL
    {"aggregates_9778803", 22, aggregates_9778803_inputs, 12, 6, aggregates_9778803_palette, aggregates_9778803_arrays},
#endif
#if defined ALL
    {"aggregates_47031302", 23, aggregates_47031302_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_53211760", 24, aggregates_53211760_inputs, 12, 3, 0, 0},
#endif
    {"aggregates_5337196", 25, aggregates_5337196_inputs, 12, 3, 0, 0},
#if defined ALL
    {"aggregates_9917880", 26, aggregates_9917880_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_16231024", 27, aggregates_16231024_inputs, 12, 5, aggregates_16231024_palette, aggregates_16231024_arrays},
#endif
#if defined ALL
    {"aggregates_23404357", 28, aggregates_23404357_inputs, 12, 5, aggregates_23404357_palette, aggregates_23404357_arrays},
#endif
#if defined ALL
    {"aggregates_2931746", 29, aggregates_2931746_inputs, 12, 5, aggregates_2931746_palette, aggregates_2931746_arrays},
#endif
#if defined ALL
    {"aggregates_31783782", 30, aggregates_31783782_inputs, 12, 5, aggregates_31783782_palette, aggregates_31783782_arrays},
#endif
#if defined ALL
    {"aggregates_34730570", 31, aggregates_34730570_inputs, 12, 5, aggregates_34730570_palette, aggregates_34730570_arrays},
#endif
#if defined ALL
    {"aggregates_78622291", 32, aggregates_78622291_inputs, 12, 5, aggregates_78622291_palette, aggregates_78622291_arrays},
#endif
#if defined ALL
    {"aggregates_80831324", 33, aggregates_80831324_inputs, 12, 5, aggregates_80831324_palette, aggregates_80831324_arrays},
#endif
#if defined ALL
    {"aggregates_50371985", 34, aggregates_50371985_inputs, 12, 4, aggregates_50371985_palette, aggregates_50371985_arrays},
#endif
#if defined ALL
    {"aggregates_67978923", 35, aggregates_67978923_inputs, 12, 4, aggregates_67978923_palette, aggregates_67978923_arrays},
#endif
#if defined ALL
    {"aggregates_10227541", 36, aggregates_10227541_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_10258636", 37, aggregates_10258636_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_14353498", 38, aggregates_14353498_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_33633099", 39, aggregates_33633099_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_51302383", 40, aggregates_51302383_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_85772662", 41, aggregates_85772662_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_42138772", 42, aggregates_42138772_inputs, 12, 3, 0, 0},
#endif
    {"aggregates_84261934", 43, aggregates_84261934_inputs, 12, 3, 0, 0},
#if defined ALL
    {"aggregates_87476257", 44, aggregates_87476257_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_85077523", 45, aggregates_85077523_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_75528578", 46, aggregates_75528578_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_16521116", 47, aggregates_16521116_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_58620454", 48, aggregates_58620454_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_81455237", 49, aggregates_81455237_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_14062046", 50, aggregates_14062046_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_17233533", 51, aggregates_17233533_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_2082497", 52, aggregates_2082497_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_42856264", 53, aggregates_42856264_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_59709511", 54, aggregates_59709511_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_67940506", 55, aggregates_67940506_inputs, 12, 6, aggregates_67940506_palette, aggregates_67940506_arrays},
#endif
#if defined ALL
    {"aggregates_81771552", 56, aggregates_81771552_inputs, 12, 6, aggregates_81771552_palette, aggregates_81771552_arrays},
#endif
#if defined ALL
    {"aggregates_83326083", 57, aggregates_83326083_inputs, 12, 6, aggregates_83326083_palette, aggregates_83326083_arrays},
#endif
#if defined ALL
    {"aggregates_70183726", 58, aggregates_70183726_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_18211455", 59, aggregates_18211455_inputs, 12, 5, aggregates_18211455_palette, aggregates_18211455_arrays},
#endif
#if defined ALL
    {"aggregates_56001221", 60, aggregates_56001221_inputs, 12, 5, aggregates_56001221_palette, aggregates_56001221_arrays},
#endif
#if defined ALL
    {"aggregates_90567772", 61, aggregates_90567772_inputs, 12, 5, aggregates_90567772_palette, aggregates_90567772_arrays},
#endif
#if defined ALL
    {"aggregates_19923553", 62, aggregates_19923553_inputs, 12, 4, aggregates_19923553_palette, aggregates_19923553_arrays},
#endif
#if defined ALL
    {"aggregates_67275739", 63, aggregates_67275739_inputs, 12, 4, aggregates_67275739_palette, aggregates_67275739_arrays},
#endif
#if defined ALL
    {"aggregates_39376787", 64, aggregates_39376787_inputs, 12, 5, aggregates_39376787_palette, aggregates_39376787_arrays},
#endif
#if defined ALL
    {"aggregates_40608924", 65, aggregates_40608924_inputs, 12, 5, aggregates_40608924_palette, aggregates_40608924_arrays},
#endif
#if defined ALL
    {"aggregates_65183237", 66, aggregates_65183237_inputs, 12, 5, aggregates_65183237_palette, aggregates_65183237_arrays},
#endif
#if defined ALL
    {"aggregates_69290250", 67, aggregates_69290250_inputs, 12, 5, aggregates_69290250_palette, aggregates_69290250_arrays},
#endif
#if defined ALL
    {"aggregates_8350598", 68, aggregates_8350598_inputs, 12, 5, aggregates_8350598_palette, aggregates_8350598_arrays},
#endif
#if defined ALL
    {"aggregates_15007364", 69, aggregates_15007364_inputs, 12, 3, aggregates_15007364_palette, aggregates_15007364_arrays},
#endif
#if defined ALL
    {"aggregates_55402430", 70, aggregates_55402430_inputs, 12, 3, aggregates_55402430_palette, aggregates_55402430_arrays},
#endif
#if defined ALL
    {"aggregates_81562453", 71, aggregates_81562453_inputs, 12, 4, 0, 0},
#endif
    {"aggregates_36931004", 72, aggregates_36931004_inputs, 12, 6, aggregates_36931004_palette, aggregates_36931004_arrays},
#if defined ALL
    {"aggregates_4223020", 73, aggregates_4223020_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_42775384", 74, aggregates_42775384_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_32284099", 75, aggregates_32284099_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_34237388", 76, aggregates_34237388_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_46090617", 77, aggregates_46090617_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_50148726", 78, aggregates_50148726_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_72167151", 79, aggregates_72167151_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_29922796", 80, aggregates_29922796_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_34305914", 81, aggregates_34305914_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_5658810", 82, aggregates_5658810_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_81830080", 83, aggregates_81830080_inputs, 8, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_50881070", 84, aggregates_50881070_inputs, 12, 5, aggregates_50881070_palette, aggregates_50881070_arrays},
#endif
#if defined ALL
    {"aggregates_2533251", 85, aggregates_2533251_inputs, 12, 4, aggregates_2533251_palette, aggregates_2533251_arrays},
#endif
#if defined ALL
    {"aggregates_68119107", 86, aggregates_68119107_inputs, 12, 4, aggregates_68119107_palette, aggregates_68119107_arrays},
#endif
#if defined ALL
    {"aggregates_72160844", 87, aggregates_72160844_inputs, 12, 4, aggregates_72160844_palette, aggregates_72160844_arrays},
#endif
#if defined ALL
    {"aggregates_7531516", 88, aggregates_7531516_inputs, 12, 4, aggregates_7531516_palette, aggregates_7531516_arrays},
#endif
#if defined ALL
    {"aggregates_78332260", 89, aggregates_78332260_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_1017533", 90, aggregates_1017533_inputs, 12, 3, 0, 0},
#endif
    {"aggregates_20256424", 91, aggregates_20256424_inputs, 12, 3, 0, 0},
#if defined ALL
    {"aggregates_87366961", 92, aggregates_87366961_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_11971754", 93, aggregates_11971754_inputs, 12, 4, aggregates_11971754_palette, aggregates_11971754_arrays},
#endif
#if defined ALL
    {"aggregates_19390373", 94, aggregates_19390373_inputs, 12, 4, aggregates_19390373_palette, aggregates_19390373_arrays},
#endif
#if defined ALL
    {"aggregates_20888371", 95, aggregates_20888371_inputs, 12, 4, aggregates_20888371_palette, aggregates_20888371_arrays},
#endif
#if defined ALL
    {"aggregates_22544564", 96, aggregates_22544564_inputs, 12, 4, aggregates_22544564_palette, aggregates_22544564_arrays},
#endif
#if defined ALL
    {"aggregates_27032610", 97, aggregates_27032610_inputs, 12, 4, aggregates_27032610_palette, aggregates_27032610_arrays},
#endif
#if defined ALL
    {"aggregates_54978511", 98, aggregates_54978511_inputs, 12, 4, aggregates_54978511_palette, aggregates_54978511_arrays},
#endif
#if defined ALL
    {"aggregates_61930889", 99, aggregates_61930889_inputs, 12, 4, aggregates_61930889_palette, aggregates_61930889_arrays},
#endif
#if defined ALL
    {"aggregates_62097542", 100, aggregates_62097542_inputs, 12, 4, aggregates_62097542_palette, aggregates_62097542_arrays},
#endif
#if defined ALL
    {"aggregates_7926224", 101, aggregates_7926224_inputs, 12, 4, aggregates_7926224_palette, aggregates_7926224_arrays},
#endif
    {"aggregates_87518992", 102, aggregates_87518992_inputs, 12, 4, aggregates_87518992_palette, aggregates_87518992_arrays},
#if defined ALL
    {"aggregates_32516813", 103, aggregates_32516813_inputs, 4, 4, 0, 0},
#endif
    {"aggregates_41476065", 104, aggregates_41476065_inputs, 2, 4, 0, 0},
#if defined ALL
    {"aggregates_9733156", 105, aggregates_9733156_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_16174513", 106, aggregates_16174513_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_17316798", 107, aggregates_17316798_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_62478603", 108, aggregates_62478603_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_62966418", 109, aggregates_62966418_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_28182491", 110, aggregates_28182491_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_3401584", 111, aggregates_3401584_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_9574116", 112, aggregates_9574116_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_1056460", 113, aggregates_1056460_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_3462327", 114, aggregates_3462327_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_30501838", 115, aggregates_30501838_inputs, 12, 4, aggregates_30501838_palette, aggregates_30501838_arrays},
#endif
#if defined ALL
    {"aggregates_35888577", 116, aggregates_35888577_inputs, 12, 4, aggregates_35888577_palette, aggregates_35888577_arrays},
#endif
    {"aggregates_52955003", 117, aggregates_52955003_inputs, 12, 4, aggregates_52955003_palette, aggregates_52955003_arrays},
#if defined ALL
    {"aggregates_25509467", 118, aggregates_25509467_inputs, 12, 6, aggregates_25509467_palette, aggregates_25509467_arrays},
#endif
#if defined ALL
    {"aggregates_37004919", 119, aggregates_37004919_inputs, 12, 6, aggregates_37004919_palette, aggregates_37004919_arrays},
#endif
#if defined ALL
    {"aggregates_43112568", 120, aggregates_43112568_inputs, 12, 6, aggregates_43112568_palette, aggregates_43112568_arrays},
#endif
#if defined ALL
    {"aggregates_62529518", 121, aggregates_62529518_inputs, 12, 6, aggregates_62529518_palette, aggregates_62529518_arrays},
#endif
#if defined ALL
    {"aggregates_71813601", 122, aggregates_71813601_inputs, 12, 6, aggregates_71813601_palette, aggregates_71813601_arrays},
#endif
#if defined ALL
    {"aggregates_8699132", 123, aggregates_8699132_inputs, 12, 6, aggregates_8699132_palette, aggregates_8699132_arrays},
#endif
#if defined ALL
    {"aggregates_60939996", 124, aggregates_60939996_inputs, 12, 5, aggregates_60939996_palette, aggregates_60939996_arrays},
#endif
    {"aggregates_76335590", 125, aggregates_76335590_inputs, 12, 5, aggregates_76335590_palette, aggregates_76335590_arrays},
#if defined ALL
    {"aggregates_18479932", 126, aggregates_18479932_inputs, 12, 6, 0, 0},
#endif
#if defined ALL
    {"aggregates_56262022", 127, aggregates_56262022_inputs, 12, 6, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_13244588", 128, aggregates_13244588_inputs, 12, 6, aggregates_13244588_palette, aggregates_13244588_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_31768470", 129, aggregates_31768470_inputs, 12, 6, aggregates_31768470_palette, aggregates_31768470_arrays},
#endif
#if defined ALL
    {"aggregates_48764511", 130, aggregates_48764511_inputs, 12, 7, aggregates_48764511_palette, aggregates_48764511_arrays},
#endif
#if defined ALL
    {"aggregates_52417148", 131, aggregates_52417148_inputs, 12, 7, aggregates_52417148_palette, aggregates_52417148_arrays},
#endif
#if defined ALL
    {"aggregates_67820102", 132, aggregates_67820102_inputs, 12, 7, aggregates_67820102_palette, aggregates_67820102_arrays},
#endif
#if defined ALL
    {"aggregates_76301129", 133, aggregates_76301129_inputs, 12, 7, aggregates_76301129_palette, aggregates_76301129_arrays},
#endif
#if defined ALL
    {"aggregates_34393311", 134, aggregates_34393311_inputs, 12, 4, aggregates_34393311_palette, aggregates_34393311_arrays},
#endif
#if defined ALL
    {"aggregates_15163216", 135, aggregates_15163216_inputs, 12, 5, aggregates_15163216_palette, aggregates_15163216_arrays},
#endif
#if defined ALL
    {"aggregates_38019913", 136, aggregates_38019913_inputs, 12, 5, aggregates_38019913_palette, aggregates_38019913_arrays},
#endif
#if defined ALL
    {"aggregates_86936947", 137, aggregates_86936947_inputs, 12, 5, aggregates_86936947_palette, aggregates_86936947_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_21469682", 138, aggregates_21469682_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_71959624", 139, aggregates_71959624_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_11611093", 140, aggregates_11611093_inputs, 12, 6, aggregates_11611093_palette, aggregates_11611093_arrays},
#endif
#if defined ALL
    {"aggregates_11753178", 141, aggregates_11753178_inputs, 12, 6, aggregates_11753178_palette, aggregates_11753178_arrays},
#endif
#if defined ALL
    {"aggregates_25408623", 142, aggregates_25408623_inputs, 12, 6, aggregates_25408623_palette, aggregates_25408623_arrays},
#endif
#if defined ALL
    {"aggregates_18987474", 143, aggregates_18987474_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_57956968", 144, aggregates_57956968_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_14506622", 145, aggregates_14506622_inputs, 12, 6, aggregates_14506622_palette, aggregates_14506622_arrays},
#endif
#if defined ALL
    {"aggregates_15094006", 146, aggregates_15094006_inputs, 12, 6, aggregates_15094006_palette, aggregates_15094006_arrays},
#endif
#if defined ALL
    {"aggregates_16856160", 147, aggregates_16856160_inputs, 12, 6, aggregates_16856160_palette, aggregates_16856160_arrays},
#endif
#if defined ALL
    {"aggregates_18245863", 148, aggregates_18245863_inputs, 12, 6, aggregates_18245863_palette, aggregates_18245863_arrays},
#endif
#if defined ALL
    {"aggregates_63980484", 149, aggregates_63980484_inputs, 12, 6, aggregates_63980484_palette, aggregates_63980484_arrays},
#endif
#if defined ALL
    {"aggregates_70366667", 150, aggregates_70366667_inputs, 12, 6, aggregates_70366667_palette, aggregates_70366667_arrays},
#endif
#if defined ALL
    {"aggregates_38875998", 151, aggregates_38875998_inputs, 12, 5, aggregates_38875998_palette, aggregates_38875998_arrays},
#endif
#if defined ALL
    {"aggregates_4255586", 152, aggregates_4255586_inputs, 12, 5, aggregates_4255586_palette, aggregates_4255586_arrays},
#endif
#if defined ALL
    {"aggregates_45270097", 153, aggregates_45270097_inputs, 12, 5, aggregates_45270097_palette, aggregates_45270097_arrays},
#endif
#if defined ALL
    {"aggregates_60258685", 154, aggregates_60258685_inputs, 12, 5, aggregates_60258685_palette, aggregates_60258685_arrays},
#endif
#if defined ALL
    {"aggregates_73900658", 155, aggregates_73900658_inputs, 12, 5, aggregates_73900658_palette, aggregates_73900658_arrays},
#endif
#if defined ALL
    {"aggregates_77185479", 156, aggregates_77185479_inputs, 12, 5, aggregates_77185479_palette, aggregates_77185479_arrays},
#endif
#if defined ALL
    {"aggregates_79279460", 157, aggregates_79279460_inputs, 12, 5, aggregates_79279460_palette, aggregates_79279460_arrays},
#endif
#if defined ALL
    {"aggregates_86690504", 158, aggregates_86690504_inputs, 12, 5, aggregates_86690504_palette, aggregates_86690504_arrays},
#endif
#if defined ALL
    {"aggregates_1966869", 159, aggregates_1966869_inputs, 12, 3, aggregates_1966869_palette, aggregates_1966869_arrays},
#endif
#if defined ALL
    {"aggregates_48872170", 160, aggregates_48872170_inputs, 12, 3, aggregates_48872170_palette, aggregates_48872170_arrays},
#endif
#if defined ALL
    {"aggregates_7411998", 161, aggregates_7411998_inputs, 12, 3, aggregates_7411998_palette, aggregates_7411998_arrays},
#endif
#if defined ALL
    {"aggregates_34044991", 162, aggregates_34044991_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_4704523", 163, aggregates_4704523_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_71999365", 164, aggregates_71999365_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_72494620", 165, aggregates_72494620_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_82860051", 166, aggregates_82860051_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_79846566", 167, aggregates_79846566_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_57777813", 168, aggregates_57777813_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_60535165", 169, aggregates_60535165_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_66671357", 170, aggregates_66671357_inputs, 12, 4, aggregates_66671357_palette, aggregates_66671357_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_78766436", 171, aggregates_78766436_inputs, 12, 4, aggregates_78766436_palette, aggregates_78766436_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_94292574", 172, aggregates_94292574_inputs, 12, 4, aggregates_94292574_palette, aggregates_94292574_arrays},
#endif
#if defined ALL
    {"aggregates_40823920", 173, aggregates_40823920_inputs, 12, 3, aggregates_40823920_palette, aggregates_40823920_arrays},
#endif
#if defined ALL
    {"aggregates_60616787", 174, aggregates_60616787_inputs, 12, 3, aggregates_60616787_palette, aggregates_60616787_arrays},
#endif
#if defined ALL
    {"aggregates_84388938", 175, aggregates_84388938_inputs, 12, 3, aggregates_84388938_palette, aggregates_84388938_arrays},
#endif
#if defined ALL
    {"aggregates_85286213", 176, aggregates_85286213_inputs, 12, 3, aggregates_85286213_palette, aggregates_85286213_arrays},
#endif
    {"aggregates_32276126", 177, aggregates_32276126_inputs, 4, 4, 0, 0},
#if defined ALL
    {"aggregates_37281552", 178, aggregates_37281552_inputs, 12, 4, aggregates_37281552_palette, aggregates_37281552_arrays},
#endif
#if defined ALL
    {"aggregates_53332394", 179, aggregates_53332394_inputs, 12, 4, aggregates_53332394_palette, aggregates_53332394_arrays},
#endif
#if defined ALL
    {"aggregates_87643187", 180, aggregates_87643187_inputs, 12, 4, aggregates_87643187_palette, aggregates_87643187_arrays},
#endif
#if defined ALL
    {"aggregates_57117097", 181, aggregates_57117097_inputs, 12, 2, aggregates_57117097_palette, aggregates_57117097_arrays},
#endif
#if defined ALL
    {"aggregates_96594835", 182, aggregates_96594835_inputs, 12, 2, aggregates_96594835_palette, aggregates_96594835_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_48201782", 183, aggregates_48201782_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_61388585", 184, aggregates_61388585_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_16663563", 185, aggregates_16663563_inputs, 12, 4, aggregates_16663563_palette, aggregates_16663563_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_58271272", 186, aggregates_58271272_inputs, 12, 4, aggregates_58271272_palette, aggregates_58271272_arrays},
#endif
#if defined ALL
    {"aggregates_66137265", 187, aggregates_66137265_inputs, 12, 4, aggregates_66137265_palette, aggregates_66137265_arrays},
#endif
#if defined ALL
    {"aggregates_10373178", 188, aggregates_10373178_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_4119887", 189, aggregates_4119887_inputs, 6, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_33800999", 190, aggregates_33800999_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_2317848", 191, aggregates_2317848_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_3795243", 192, aggregates_3795243_inputs, 4, 4, 0, 0},
#endif
    {"aggregates_22327506", 193, aggregates_22327506_inputs, 12, 4, aggregates_22327506_palette, aggregates_22327506_arrays},
#if defined ALL
    {"aggregates_29517021", 194, aggregates_29517021_inputs, 12, 4, aggregates_29517021_palette, aggregates_29517021_arrays},
#endif
#if defined ALL
    {"aggregates_46452327", 195, aggregates_46452327_inputs, 12, 4, aggregates_46452327_palette, aggregates_46452327_arrays},
#endif
#if defined ALL
    {"aggregates_85563969", 196, aggregates_85563969_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_9271021", 197, aggregates_9271021_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_63546857", 198, aggregates_63546857_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_14554995", 199, aggregates_14554995_inputs, 4, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_13364924", 200, aggregates_13364924_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_99076760", 201, aggregates_99076760_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_9953302", 202, aggregates_9953302_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_22603265", 203, aggregates_22603265_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_9991452", 204, aggregates_9991452_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_7250472", 205, aggregates_7250472_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_26080954", 206, aggregates_26080954_inputs, 12, 4, aggregates_26080954_palette, aggregates_26080954_arrays},
#endif
#if defined ALL
    {"aggregates_41907394", 207, aggregates_41907394_inputs, 12, 4, aggregates_41907394_palette, aggregates_41907394_arrays},
#endif
#if defined ALL
    {"aggregates_4398683", 208, aggregates_4398683_inputs, 12, 4, aggregates_4398683_palette, aggregates_4398683_arrays},
#endif
#if defined ALL
    {"aggregates_47393099", 209, aggregates_47393099_inputs, 12, 3, aggregates_47393099_palette, aggregates_47393099_arrays},
#endif
#if defined ALL
    {"aggregates_79257726", 210, aggregates_79257726_inputs, 12, 3, aggregates_79257726_palette, aggregates_79257726_arrays},
#endif
#if defined ALL
    {"aggregates_87796593", 211, aggregates_87796593_inputs, 12, 3, aggregates_87796593_palette, aggregates_87796593_arrays},
#endif
#if defined ALL
    {"aggregates_15424098", 212, aggregates_15424098_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_15537489", 213, aggregates_15537489_inputs, 12, 5, aggregates_15537489_palette, aggregates_15537489_arrays},
#endif
    {"aggregates_30014827", 214, aggregates_30014827_inputs, 12, 5, aggregates_30014827_palette, aggregates_30014827_arrays},
#if defined ALL
    {"aggregates_16685341", 215, aggregates_16685341_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_16867372", 216, aggregates_16867372_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_44069579", 217, aggregates_44069579_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_1089711", 218, aggregates_1089711_inputs, 12, 5, aggregates_1089711_palette, aggregates_1089711_arrays},
#endif
#if defined ALL
    {"aggregates_16620100", 219, aggregates_16620100_inputs, 12, 5, aggregates_16620100_palette, aggregates_16620100_arrays},
#endif
    {"aggregates_22998091", 220, aggregates_22998091_inputs, 12, 5, aggregates_22998091_palette, aggregates_22998091_arrays},
#if defined ALL
    {"aggregates_24488157", 221, aggregates_24488157_inputs, 12, 5, aggregates_24488157_palette, aggregates_24488157_arrays},
#endif
#if defined ALL
    {"aggregates_27751122", 222, aggregates_27751122_inputs, 12, 5, aggregates_27751122_palette, aggregates_27751122_arrays},
#endif
#if defined ALL
    {"aggregates_41554023", 223, aggregates_41554023_inputs, 12, 5, aggregates_41554023_palette, aggregates_41554023_arrays},
#endif
#if defined ALL
    {"aggregates_61215350", 224, aggregates_61215350_inputs, 12, 5, aggregates_61215350_palette, aggregates_61215350_arrays},
#endif
#if defined ALL
    {"aggregates_66093566", 225, aggregates_66093566_inputs, 12, 5, aggregates_66093566_palette, aggregates_66093566_arrays},
#endif
#if defined ALL
    {"aggregates_93541856", 226, aggregates_93541856_inputs, 12, 5, aggregates_93541856_palette, aggregates_93541856_arrays},
#endif
#if defined ALL
    {"aggregates_33828797", 227, aggregates_33828797_inputs, 12, 4, aggregates_33828797_palette, aggregates_33828797_arrays},
#endif
#if defined ALL
    {"aggregates_37634467", 228, aggregates_37634467_inputs, 12, 4, aggregates_37634467_palette, aggregates_37634467_arrays},
#endif
#if defined ALL
    {"aggregates_72658951", 229, aggregates_72658951_inputs, 12, 4, aggregates_72658951_palette, aggregates_72658951_arrays},
#endif
#if defined ALL
    {"aggregates_90308772", 230, aggregates_90308772_inputs, 12, 4, aggregates_90308772_palette, aggregates_90308772_arrays},
#endif
#if defined ALL
    {"aggregates_12441503", 231, aggregates_12441503_inputs, 12, 6, aggregates_12441503_palette, aggregates_12441503_arrays},
#endif
#if defined ALL
    {"aggregates_49778876", 232, aggregates_49778876_inputs, 12, 6, aggregates_49778876_palette, aggregates_49778876_arrays},
#endif
#if defined ALL
    {"aggregates_62005029", 233, aggregates_62005029_inputs, 12, 6, aggregates_62005029_palette, aggregates_62005029_arrays},
#endif
#if defined ALL
    {"aggregates_50394452", 234, aggregates_50394452_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_29085910", 235, aggregates_29085910_inputs, 12, 6, aggregates_29085910_palette, aggregates_29085910_arrays},
#endif
#if defined ALL
    {"aggregates_76962284", 236, aggregates_76962284_inputs, 12, 6, aggregates_76962284_palette, aggregates_76962284_arrays},
#endif
#if defined ALL
    {"aggregates_84460515", 237, aggregates_84460515_inputs, 12, 6, aggregates_84460515_palette, aggregates_84460515_arrays},
#endif
#if defined ALL
    {"aggregates_82045588", 238, aggregates_82045588_inputs, 12, 5, aggregates_82045588_palette, aggregates_82045588_arrays},
#endif
#if defined ALL
    {"aggregates_97449390", 239, aggregates_97449390_inputs, 12, 5, aggregates_97449390_palette, aggregates_97449390_arrays},
#endif
#if defined ALL
    {"aggregates_60608473", 240, aggregates_60608473_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_6998089", 241, aggregates_6998089_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_75119062", 242, aggregates_75119062_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_84413376", 243, aggregates_84413376_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_52879484", 244, aggregates_52879484_inputs, 8, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_67356742", 245, aggregates_67356742_inputs, 8, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_86042341", 246, aggregates_86042341_inputs, 8, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_34038547", 247, aggregates_34038547_inputs, 12, 3, aggregates_34038547_palette, aggregates_34038547_arrays},
#endif
#if defined ALL
    {"aggregates_6000381", 248, aggregates_6000381_inputs, 12, 3, aggregates_6000381_palette, aggregates_6000381_arrays},
#endif
#if defined ALL
    {"aggregates_76546857", 249, aggregates_76546857_inputs, 12, 3, aggregates_76546857_palette, aggregates_76546857_arrays},
#endif
#if defined ALL
    {"aggregates_77929605", 250, aggregates_77929605_inputs, 12, 3, aggregates_77929605_palette, aggregates_77929605_arrays},
#endif
#if defined ALL
    {"aggregates_90546412", 251, aggregates_90546412_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_11508915", 252, aggregates_11508915_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_13549840", 253, aggregates_13549840_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_52896554", 254, aggregates_52896554_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_15099386", 255, aggregates_15099386_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"aggregates_24865169", 256, aggregates_24865169_inputs, 12, 5, aggregates_24865169_palette, aggregates_24865169_arrays},
#endif
#if defined ALL
    {"aggregates_38827307", 257, aggregates_38827307_inputs, 12, 5, aggregates_38827307_palette, aggregates_38827307_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_37335815", 258, aggregates_37335815_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"aggregates_13144784", 259, aggregates_13144784_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_3874829", 260, aggregates_3874829_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"aggregates_73873491", 261, aggregates_73873491_inputs, 12, 4, aggregates_73873491_palette, aggregates_73873491_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"aggregates_53037884", 262, aggregates_53037884_inputs, 12, 4, aggregates_53037884_palette, aggregates_53037884_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"aggregates_67523846", 263, aggregates_67523846_inputs, 12, 4, aggregates_67523846_palette, aggregates_67523846_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"aggregates_90395045", 264, aggregates_90395045_inputs, 12, 4, aggregates_90395045_palette, aggregates_90395045_arrays},
#endif
#if defined ALL
    {"aggregates_76659626", 265, aggregates_76659626_inputs, 12, 3, aggregates_76659626_palette, aggregates_76659626_arrays},
#endif
#if defined ALL
    {"aggregates_14847434", 266, aggregates_14847434_inputs, 12, 4, aggregates_14847434_palette, aggregates_14847434_arrays},
#endif
    {"aggregates_30628674", 267, aggregates_30628674_inputs, 12, 3, aggregates_30628674_palette, aggregates_30628674_arrays},
#if defined ALL
    {"aggregates_40969549", 268, aggregates_40969549_inputs, 12, 3, aggregates_40969549_palette, aggregates_40969549_arrays},
#endif
#if defined ALL
    {"aggregates_95497307", 269, aggregates_95497307_inputs, 12, 3, aggregates_95497307_palette, aggregates_95497307_arrays},
#endif
#if defined ALL
    {"aggregates_9803579", 270, aggregates_9803579_inputs, 12, 3, aggregates_9803579_palette, aggregates_9803579_arrays},
#endif
#if defined ALL
    {"aggregates_20702550", 271, aggregates_20702550_inputs, 12, 4, aggregates_20702550_palette, aggregates_20702550_arrays},
#endif
#if defined ALL
    {"aggregates_4282240", 272, aggregates_4282240_inputs, 12, 4, aggregates_4282240_palette, aggregates_4282240_arrays},
#endif
#if defined ALL
    {"aggregates_53068149", 273, aggregates_53068149_inputs, 12, 4, aggregates_53068149_palette, aggregates_53068149_arrays},
#endif
#if defined ALL
    {"aggregates_97944940", 274, aggregates_97944940_inputs, 12, 4, aggregates_97944940_palette, aggregates_97944940_arrays},
#endif
#if defined ALL
    {"aggregates_98541248", 275, aggregates_98541248_inputs, 12, 4, aggregates_98541248_palette, aggregates_98541248_arrays},
#endif
#if defined ALL
    {"aggregates_21491287", 276, aggregates_21491287_inputs, 12, 6, aggregates_21491287_palette, aggregates_21491287_arrays},
#endif
#if defined ALL
    {"aggregates_26077672", 277, aggregates_26077672_inputs, 12, 6, aggregates_26077672_palette, aggregates_26077672_arrays},
#endif
#if defined ALL
    {"aggregates_67255412", 278, aggregates_67255412_inputs, 12, 6, aggregates_67255412_palette, aggregates_67255412_arrays},
#endif
#if defined ALL
    {"aggregates_71321723", 279, aggregates_71321723_inputs, 12, 6, aggregates_71321723_palette, aggregates_71321723_arrays},
#endif
    {"aggregates_82757454", 280, aggregates_82757454_inputs, 12, 6, aggregates_82757454_palette, aggregates_82757454_arrays},
#if defined ALL
    {"aggregates_78587091", 281, aggregates_78587091_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"aggregates_42921096", 282, aggregates_42921096_inputs, 12, 3, aggregates_42921096_palette, aggregates_42921096_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_59640250", 283, aggregates_59640250_inputs, 12, 3, aggregates_59640250_palette, aggregates_59640250_arrays},
#endif
#if defined ALL
    {"aggregates_68524989", 284, aggregates_68524989_inputs, 12, 3, aggregates_68524989_palette, aggregates_68524989_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"aggregates_82275762", 285, aggregates_82275762_inputs, 12, 3, aggregates_82275762_palette, aggregates_82275762_arrays},
#endif
#if defined ALL
    {"aggregates_30321872", 286, aggregates_30321872_inputs, 12, 6, aggregates_30321872_palette, aggregates_30321872_arrays},
#endif
#if defined ALL
    {"aggregates_40622047", 287, aggregates_40622047_inputs, 12, 6, aggregates_40622047_palette, aggregates_40622047_arrays},
#endif
#if defined ALL
    {"aggregates_46214505", 288, aggregates_46214505_inputs, 12, 6, aggregates_46214505_palette, aggregates_46214505_arrays},
#endif
#if defined ALL
    {"aggregates_46364522", 289, aggregates_46364522_inputs, 12, 6, aggregates_46364522_palette, aggregates_46364522_arrays},
#endif
#if defined ALL
    {"aggregates_59440627", 290, aggregates_59440627_inputs, 12, 6, aggregates_59440627_palette, aggregates_59440627_arrays},
#endif
#if defined ALL
    {"aggregates_16446656", 291, aggregates_16446656_inputs, 12, 4, aggregates_16446656_palette, aggregates_16446656_arrays},
#endif
#if defined ALL
    {"aggregates_19464399", 292, aggregates_19464399_inputs, 12, 4, aggregates_19464399_palette, aggregates_19464399_arrays},
#endif
#if defined ALL
    {"aggregates_35393021", 293, aggregates_35393021_inputs, 12, 4, aggregates_35393021_palette, aggregates_35393021_arrays},
#endif
#if defined ALL
    {"aggregates_53981455", 294, aggregates_53981455_inputs, 12, 4, aggregates_53981455_palette, aggregates_53981455_arrays},
#endif
#if defined ALL
    {"aggregates_70531737", 295, aggregates_70531737_inputs, 12, 4, aggregates_70531737_palette, aggregates_70531737_arrays},
#endif
#if defined ALL
    {"aggregates_761253", 296, aggregates_761253_inputs, 12, 4, aggregates_761253_palette, aggregates_761253_arrays},
#endif
#if defined ALL
    {"aggregates_91454297", 297, aggregates_91454297_inputs, 12, 4, aggregates_91454297_palette, aggregates_91454297_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_36893498", 298, aggregates_36893498_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"aggregates_88029952", 299, aggregates_88029952_inputs, 12, 3, 0, 0},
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
