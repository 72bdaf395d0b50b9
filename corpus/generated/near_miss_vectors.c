// near_miss_vectors: identities, shuffles and lanes of GNU C's vector types. Each case is one small
// function, followed by its inputs. The wanted results come from the generator's evaluator, and no
// compiler. `optstone generate` writes this file: do not edit it. Most cases are built only with
// -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 %{simd} -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 %{simd} -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// REQUIRES: vector-types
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

typedef double doublex2 __attribute__((vector_size(16)));
typedef double doublex4 __attribute__((vector_size(32)));
typedef float floatx2 __attribute__((vector_size(8)));
typedef float floatx4 __attribute__((vector_size(16)));
typedef float floatx8 __attribute__((vector_size(32)));
typedef int16_t i16x16 __attribute__((vector_size(32)));
typedef int16_t i16x4 __attribute__((vector_size(8)));
typedef int16_t i16x8 __attribute__((vector_size(16)));
typedef int32_t i32x4 __attribute__((vector_size(16)));
typedef int32_t i32x8 __attribute__((vector_size(32)));
typedef int64_t i64x2 __attribute__((vector_size(16)));
typedef int64_t i64x4 __attribute__((vector_size(32)));
typedef int64_t i64x8 __attribute__((vector_size(64)));
typedef int8_t i8x16 __attribute__((vector_size(16)));
typedef int8_t i8x32 __attribute__((vector_size(32)));
typedef int8_t i8x8 __attribute__((vector_size(8)));
typedef uint16_t u16x16 __attribute__((vector_size(32)));
typedef uint16_t u16x4 __attribute__((vector_size(8)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint32_t u32x2 __attribute__((vector_size(8)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint32_t u32x8 __attribute__((vector_size(32)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint64_t u64x4 __attribute__((vector_size(32)));
typedef uint64_t u64x8 __attribute__((vector_size(64)));
typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef uint8_t u8x4 __attribute__((vector_size(4)));
typedef uint8_t u8x8 __attribute__((vector_size(8)));
uint32_t a12_u32[12];
uint64_t a12_u64[12];
float a16_float[16];
int16_t a16_i16[16];
int32_t a16_i32[16];
int64_t a16_i64[16];
int8_t a16_i8[16];
uint16_t a16_u16[16];
uint32_t a16_u32[16];
uint64_t a16_u64[16];
uint8_t a16_u8[16];
int64_t a2_i64[2];
float a32_float[32];
int16_t a32_i16[32];
int32_t a32_i32[32];
int8_t a32_i8[32];
uint16_t a32_u16[32];
uint32_t a32_u32[32];
uint8_t a32_u8[32];
double a4_double[4];
float a4_float[4];
int16_t a4_i16[4];
int32_t a4_i32[4];
uint16_t a4_u16[4];
uint32_t a4_u32[4];
uint64_t a4_u64[4];
uint8_t a4_u8[4];
uint32_t a64_u32[64];
float a8_float[8];
int32_t a8_i32[8];
uint16_t a8_u16[8];
uint32_t a8_u32[8];
uint64_t a8_u64[8];
uint8_t a8_u8[8];
float b16_float[16];
int16_t b16_i16[16];
int32_t b16_i32[16];
int64_t b16_i64[16];
uint64_t b16_u64[16];
uint8_t b16_u8[16];
int32_t b32_i32[32];
uint16_t b32_u16[32];
double b4_double[4];
float b4_float[4];
uint16_t b4_u16[4];
uint32_t b4_u32[4];
uint64_t b4_u64[4];
uint8_t b4_u8[4];
uint32_t b64_u32[64];
float b8_float[8];
uint32_t b8_u32[8];
uint8_t b8_u8[8];
int16_t o16_i16[16];
int32_t o16_i32[16];
int64_t o16_i64[16];
int8_t o16_i8[16];
uint32_t o16_u32[16];
uint64_t o16_u64[16];
uint8_t o16_u8[16];
double o2_double[2];
float o2_float[2];
int64_t o2_i64[2];
uint32_t o2_u32[2];
uint64_t o2_u64[2];
int16_t o32_i16[32];
int32_t o32_i32[32];
uint16_t o32_u16[32];
uint32_t o32_u32[32];
uint8_t o32_u8[32];
double o4_double[4];
float o4_float[4];
int16_t o4_i16[4];
int32_t o4_i32[4];
int64_t o4_i64[4];
uint16_t o4_u16[4];
uint32_t o4_u32[4];
uint64_t o4_u64[4];
uint8_t o4_u8[4];
uint32_t o64_u32[64];
float o8_float[8];
int32_t o8_i32[8];
int64_t o8_i64[8];
int8_t o8_i8[8];
uint16_t o8_u16[8];
uint32_t o8_u32[8];
uint64_t o8_u64[8];
uint8_t o8_u8[8];

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch arithmetic_in_a_word.
NOINLINE int32_t vector_rules_15665049(int32_t n) {
  u32x2 x = LOAD(u32x2, a64_u32);
  u32x2 y = LOAD(u32x2, b64_u32);
  STORE(u32x2, o64_u32, x * y);
  return 1;
}
static const uint64_t vector_rules_15665049_inputs[] = {
    0x58ed322f60136fe8, 125, 0xffffffff8a909c6b,
    0xe65d1635f439fce, 93, 9,
    0xb71b19a7e3a98236, 211, 0xffffffff80000000,
    0x223151b478de70b6, 175, 0x1694711e,
    0x3b13f2cd9f810627, 157, 0xffffffff80000000,
    0x625c071e91fc8421, 9, 3,
    0x7d8122b0b74e6a86, 134, 0,
    0xfb4643aa0ca1ef6c, 198, 2,
    0xa1d33817338dba6d, 174, -1,
    0xd89fcc7ff24f8a4c, 194, 0x7ffffffe,
    0xee6bc3e79bd6d68f, 207, -1,
    0x1716a360f5c055c2, 177, 2,
};
static const uint64_t vector_rules_15665049_palette[] = {9, 0, 0, 0, 0xfffffffe, 0, 0x8a909c6a, -2};
static const struct Array vector_rules_15665049_arrays[] = {{a64_u32, 64, U32, 'a'}, {b64_u32, 64, U32, 'b'}, {o64_u32, 64, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch blend_by_a_mask.
NOINLINE int32_t vector_rules_43434313(int32_t n) {
  u16x16 x = LOAD(u16x16, a32_u16);
  u16x16 y = LOAD(u16x16, b32_u16);
  u16x16 mask = (u16x16)((i16x16)(x == y));
  STORE(u16x16, o32_u16, (x & mask) | (y & mask));
  return 0;
}
static const uint64_t vector_rules_43434313_inputs[] = {
    0x16c7a5915faffe1e, 196, 1,
    0x4bd8a4fd72e18fa1, 183, 0,
    0xce155bd48cda98ab, 231, 0,
    0xdeafd14d22d268bd, 36, 0xffffffff80000000,
    0x7d81221e72131b4a, 75, 0,
    0xf3759f437f0a20e5, 78, 0x26480aeb,
    0xbb7a51e1cf96f889, 34, 2,
    0xe8b62373dd85f3b0, 176, 0x8afa04c,
    0xc2db5e71653ffdf9, 93, 22,
    0x74faffea489c52dd, 227, 22,
    0xb1af0f4bd3404a9c, 144, 21,
    0xbc492f31e4893cc0, 140, 0,
};
static const uint64_t vector_rules_43434313_palette[] = {-1, 0xffffffff80000000, 5, 0x7fffffff, 0, 20, 1, 1};
static const struct Array vector_rules_43434313_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_u16, 32, U16, 'b'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch blend_by_a_mask.
NOINLINE int32_t vector_rules_46379846(int32_t n) {
  i32x4 x = LOAD(i32x4, a32_i32);
  i32x4 y = LOAD(i32x4, b32_i32);
  i32x4 mask = (i32x4)((u32x4)x <= (u32x4)y);
  STORE(i32x4, o32_i32, x ^ ((x ^ y) & mask));
  return 0;
}
static const uint64_t vector_rules_46379846_inputs[] = {
    0x30ad463c78e6f7d0, 85, 9,
    0x882df6905232b0d5, 182, 8,
    0xed46d4644f70d379, 171, 0xffffffffd47b5cea,
    0xabbfae4f72776e8b, 22, 10,
    0x4b9dfc0efe437f04, 159, 0xffffffff80000000,
    0x75fba0a3bc3e5bc2, 186, 4,
    0x4e18c033cdb3343d, 145, 0x7fffffff,
    0x3d7f2a6cdeb4592f, 74, 0x7fffffff,
    0x92d9886ab769e549, 53, -3,
    0xf2eb93a68676117e, 134, 0,
    0x2604ca5abbe62787, 192, 0,
    0x441180ccf1ad613a, 38, 1,
};
static const uint64_t vector_rules_46379846_palette[] = {9, 4, 5, 0, 0xb105b9d2, 0x7fffffff, 0, 0x80000000};
static const struct Array vector_rules_46379846_arrays[] = {{a32_i32, 32, I32, 'a'}, {b32_i32, 32, I32, 'b'}, {o32_i32, 32, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch blend_by_a_mask.
NOINLINE int32_t vector_rules_59301628(int32_t n) {
  u16x16 x = LOAD(u16x16, a32_u16);
  u16x16 y = LOAD(u16x16, b32_u16);
  u16x16 mask = (u16x16)((i16x16)(x < y));
  STORE(u16x16, o32_u16, (x & mask) | (y & ~mask));
  return 0;
}
static const uint64_t vector_rules_59301628_inputs[] = {
    0xc1090d5d5613b74f, 224, 0xffffffff80000000,
    0xcbe0f726edc968d9, 82, 0xffffffffd461badf,
    0x5190ee451e79ebef, 79, 0,
    0xc83c54a4e61ac136, 74, 5,
    0x62c4116e6c86fad9, 32, 0x7fffffff,
    0x34d098656cca9701, 22, 0xffffffff80000000,
    0xebc6b19ed070f1c6, 194, 0,
    0xeb5eb42139d78a0c, 217, 8193,
    0xdea208d440100a2, 192, 6,
    0x6225b77cfa9ff9fc, 209, 1,
    0x3776a4ade13644d4, 180, -1,
    0x94f64d6b1d10f3a4, 139, 0x7fffffff,
};
static const uint64_t vector_rules_59301628_palette[] = {65534, 0x7ffffffe, 0x7fffffff, 32768, 3, 8191, 1, 32768};
static const struct Array vector_rules_59301628_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_u16, 32, U16, 'b'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch blend_of_sum_and_difference.
NOINLINE int32_t vector_rules_13057819(int32_t n) {
  doublex4 x = LOAD(doublex4, a4_double);
  doublex4 y = LOAD(doublex4, b4_double);
  doublex4 less = x - y;
  doublex4 more = x + y;
  STORE(doublex4, o4_double, __builtin_shufflevector(less, more, 4, 1, 6, 3));
  return 0;
}
static const uint64_t vector_rules_13057819_inputs[] = {
    0x5a766dde6000000, 116, 0x7fffffff,
    0x5240b19fcf578000, 148, 0,
    0xc141f7d8d7c00000, 141, 65535,
    0xfd40af3c2ee80000, 33, -1,
    0x26c3724cc2eb8000, 106, 2,
    0x5235c7e0b3a90000, 145, 0,
    0xa49bba5ddbb80000, 159, 1,
    0x91995f3baa490000, 202, 65536,
    0xf4ea626b2cb00000, 83, 65534,
    0x937877e652b00000, 38, 1,
    0xf90f317bd7600000, 113, -3,
    0x3bbddc4ec7900000, 25, 6,
};
static const uint64_t vector_rules_13057819_palette[] = {0xffffffff80000001, 0x441a924e, 6, 4, 0xffffffff80000000, 0, 0x7fffffff, 0};
static const struct Array vector_rules_13057819_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {b4_double, 4, DOUBLE, 'b'}, {o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch blend_of_sum_and_difference.
NOINLINE int32_t vector_rules_43333166(int32_t n) {
  u32x4 x = LOAD(u32x4, a4_u32);
  u32x4 y = LOAD(u32x4, b4_u32);
  u32x4 less = x - y;
  u32x4 more = x + y;
  STORE(u32x4, o4_u32, __builtin_shufflevector(less, more, 0, 5, 2, 7));
  return 0;
}
static const uint64_t vector_rules_43333166_inputs[] = {
    0x386b6931d371a2f4, 145, 0x7fffffff,
    0x2e94ce9b2eca4aae, 17, 0,
    0x4bb694412236e5a4, 26, 0x7fffffff,
    0x5fd958330aeea6f2, 108, 1,
    0x73c9a0d99da1b11c, 126, -1,
    0xbd3278bbbbb3fa9e, 40, 8,
    0x178a354e4a1f088e, 49, -8,
    0x178a354e4a1f088e, 49, 1,
    0x39e2865587305d8c, 199, -1,
    0x65e139c2d54539f2, 27, -2,
    0xdfbc6c4b3bc6faf0, 68, 0x7fffffff,
    0xc26b822000000000, 200, 1,
};
static const uint64_t vector_rules_43333166_palette[] = {9, 0xffffffff80000000, 8, 4, 0xf485667, -2, 0x1daa2643, 0};
static const struct Array vector_rules_43333166_arrays[] = {{a4_u32, 4, U32, 'a'}, {b4_u32, 4, U32, 'b'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch blend_of_sum_and_difference.
NOINLINE int32_t vector_rules_56745761(int32_t n) {
  doublex4 x = LOAD(doublex4, a4_double);
  doublex4 y = LOAD(doublex4, b4_double);
  doublex4 less = x - y;
  doublex4 more = x + x;
  STORE(doublex4, o4_double, __builtin_shufflevector(less, more, 0, 5, 2, 7));
  return 0;
}
static const uint64_t vector_rules_56745761_inputs[] = {
    0xa29e353d148f0000, 25, 0xffffffff80000001,
    0x64f3571ce5080000, 171, 0x415815ef,
    0, 188, 0x7ffffffe,
    0x78284b50ec200000, 239, 4,
    0xfe1e03be52000000, 17, 0x3ac25448,
    0x130b6c5cf3fc0000, 207, 0,
    0x2cd05d6824200000, 74, 1,
    0x9ac6d4d0dd0b0000, 58, 1,
    0xa6bdd49b57400000, 98, 2,
    0x34f8de6c1bb60000, 88, 0,
    0x64f3571ce5080000, 171, 0xffffffffb70496b1,
    0xf8894d5309980000, 110, 0x7fffffff,
};
static const uint64_t vector_rules_56745761_palette[] = {6, 2, 0x773cb914, 0x7fffffff, -1, 5, 2, 0};
static const struct Array vector_rules_56745761_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {b4_double, 4, DOUBLE, 'b'}, {o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch blend_of_sum_and_difference.
NOINLINE int32_t vector_rules_93847700(int32_t n) {
  floatx4 x = LOAD(floatx4, a4_float);
  floatx4 y = LOAD(floatx4, b4_float);
  floatx4 less = y - x;
  floatx4 more = x + y;
  STORE(floatx4, o4_float, __builtin_shufflevector(less, more, 0, 5, 2, 7));
  return 0;
}
static const uint64_t vector_rules_93847700_inputs[] = {
    0x8a59079b47000000, 61, 0xffffffffe9bcd214,
    0x28ae141651c0e000, 0, 0xffffffff80000001,
    0x327f02221b2dc000, 186, 0,
    0x95544d77b4f48000, 82, 0xffffffff80000000,
    0x5d2a78b391680000, 51, -1,
    0xf8fd09f3c3ea8000, 124, 8,
    0x8638dceb6d0c8000, 190, 0x7ffffffe,
    0x8bc43c2cb7bc0000, 235, 0x4ca4b3ca,
    0, 236, 0x7fffffff,
    0x17219797b9880000, 185, 0xffffffff80000001,
    0x7a615b2dadb00000, 19, 0xffffffff80000001,
    0xc682c113ce000000, 155, 0xffffffff80000001,
};
static const uint64_t vector_rules_93847700_palette[] = {0xffffffff80000000, 0x80000000, 0, 0x64f9c402, 6, 0, 9, 0x80000000};
static const struct Array vector_rules_93847700_arrays[] = {{a4_float, 4, FLOAT, 'a'}, {b4_float, 4, FLOAT, 'b'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_42179801(int32_t n) {
  i32x4 v = LOAD(i32x4, a32_i32);
  STORE(u32x4, o4_u32, ((u32x4){v[2], v[3], v[0], v[1]}));
  return 0;
}
static const uint64_t vector_rules_42179801_inputs[] = {
    0xed6ba55422836730, 218, 0xffffffffc7448435,
    0x49aa7b9bc338f77, 197, 0,
    0x8148d53aee2fb85e, 172, 0xffffffffe4430411,
    0xfc6884a68b8c9fca, 11, 5,
    0x5b687d93c0be824c, 85, 1,
    0x83324655469e7e15, 51, 0xffffffffe4430410,
    0x1dee149f6c7f4fdf, 79, -1,
    0x916c7b7fca4f777, 167, 0xffffffff80000001,
    0x572c71cf0b8acfa5, 225, 0xffffffffe4430411,
    0x5148947d681e5c7d, 45, 4,
    0x4c4763af02464e27, 229, 0xffffffffd16e353c,
    0x6e3e7c8a956ce49e, 129, 0xffffffffe4430411,
};
static const uint64_t vector_rules_42179801_palette[] = {9, 0x7ffffffe, 0xffffffff1bbcfbf1, 0xe4430410, -2, 0x8a97cf71, 0xe4430410, 0};
static const struct Array vector_rules_42179801_arrays[] = {{a32_i32, 32, I32, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_44058326(int32_t n) {
  i8x32 v = LOAD(i8x32, a32_i8);
  STORE(i64x4, o4_i64, ((i64x4){v[0], v[1], v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_44058326_inputs[] = {
    0xcab6f6a1b3b3c0f7, 155, 0,
    0xcdf77eac6ca2283d, 134, 78,
    0x4a3a1abdf7136b47, 203, 0x7fffffff,
    0x920070cc69870d96, 128, 78,
    0xac183c719721769e, 88, 78,
    0x30295e1dcad3b79f, 39, -2,
    0xb4efe4e7dc95667, 12, 0xffffffff80000001,
    0x952629833ecece0d, 181, 0,
    0xe7f6abdeda09f304, 17, -1,
    0x695492ee8c8fd156, 11, -1,
    0x7c60b1b481a8736e, 105, 0xffffffff80000000,
    0x2195a47805db8f2d, 54, -1,
};
static const uint64_t vector_rules_44058326_palette[] = {0, 0x7fffffff, 5, 0x7fffffff, 0xffffffff80000001, 0x7ffffffe, 78, 79};
static const struct Array vector_rules_44058326_arrays[] = {{a32_i8, 32, I8, 'a'}, {o4_i64, 4, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_51667940(int32_t n) {
  i16x8 v = LOAD(i16x8, a32_i16);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[1], v[2], v[2]}));
  return 0;
}
static const uint64_t vector_rules_51667940_inputs[] = {
    0x166acda214d1a9e6, 109, 9,
    0x837b79ca56974d00, 50, -14,
    0x45d717dbae9c8d20, 63, 0,
    0x77dcfea9d76a4c26, 100, 1,
    0xb396308b36af0000, 212, 1,
    0x623b3f9c89b1f858, 35, 0,
    0xae1c37cb22948311, 165, 5,
    0x3c702d037c4af00e, 160, 0,
    0xf53be29a7f07c, 231, 0,
    0x770f6ff5b86e7ff3, 183, 14,
    0x33120d5bc80599c2, 75, 0xffffffff80000000,
    0xb5be65e447943534, 73, 0,
};
static const uint64_t vector_rules_51667940_palette[] = {59380, 14, 5, 32768, 0x80000000, 30748, 0, 15};
static const struct Array vector_rules_51667940_arrays[] = {{a32_i16, 32, I16, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_63960562(int32_t n) {
  i32x4 v = LOAD(i32x4, a32_i32);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[1], 3, v[3]}));
  return 0;
}
static const uint64_t vector_rules_63960562_inputs[] = {
    0x43414624270a39a5, 216, 0xffffffffe4430410,
    0x4b630a8977cd7214, 57, 0x7fffffff,
    0x480470738a94cdd2, 86, 0xffffffffd203321f,
    0x45fc26c0f4042a53, 197, 0xffffffff80000000,
    0x388c9b4f6adb5092, 92, 9,
    0xdb7903ccf82e250b, 195, 8,
    0x8ee5ca2da639b15f, 126, 0x60b778a0,
    0x9a7218a13f584588, 147, -1,
    0xec7fb00e05671c0f, 171, 0xffffffff80000000,
    0x18eaf61f4270b7e6, 116, 5,
    0xa61ea4f65f6765ea, 239, 0x7fffffff,
    0x96c6b9f72151c633, 87, 0x7fffffff,
};
static const uint64_t vector_rules_63960562_palette[] = {9, 8, 1, 3, 0, 0xe443040f, 0xc7448435, 0xffffffff1bbcfbf0};
static const struct Array vector_rules_63960562_arrays[] = {{a32_i32, 32, I32, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_66615802(int32_t n) {
  i16x8 v = LOAD(i16x8, a32_i16);
  STORE(u32x4, o4_u32, ((u32x4){v[4], v[5], v[6], v[7]}));
  return 0;
}
static const uint64_t vector_rules_66615802_inputs[] = {
    0x95e13424928c48fe, 109, 9,
    0x6b70b43c638618bf, 73, 0,
    0x89f6e3791dd74d4a, 5, 0x7fffffff,
    0x4b6b249bbbcd3b65, 63, 0,
    0x49b0863008d7f9b8, 128, 0x7ffffffe,
    0x5ba4d8e8d49c533e, 165, 5,
    0xb396308b36af0000, 212, 1,
    0x723ffb3702e97d37, 89, 0xffffffffa2dc85e5,
    0x6d8aa01f1b7b7dff, 100, 1,
    0xe40ece539755446f, 219, 0xffffffffe2b8d7a7,
    0xd566db37debd6e54, 231, 0,
    0x825198bdf1ae9e93, 87, 5,
};
static const uint64_t vector_rules_66615802_palette[] = {59380, 14, 5, 32768, 0x80000000, 30748, 0, 15};
static const struct Array vector_rules_66615802_arrays[] = {{a32_i16, 32, I16, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_69635573(int32_t n) {
  i32x4 v = LOAD(i32x4, a32_i32);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[0], v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_69635573_inputs[] = {
    0x48fba24fa2836730, 218, 0xffffffffc7448435,
    0xb22e6e94e1f18d9a, 197, 0,
    0x36fb9e8907a0b80, 172, 0xffffffffe4430411,
    0x695492ee8c8fd156, 11, 5,
    0x3e85eeafcae52331, 85, 1,
    0xea92f637f594d043, 229, 0xffffffffd16e353c,
    0x75490f8bea925abe, 167, 0xffffffff80000001,
    0x189d11d26931eac, 45, 4,
    0x6439efc8c4db1d7b, 51, 0xffffffffe4430410,
    0xbb305a9e8aa776a6, 79, -1,
    0xaa634007d527dad7, 129, 0xffffffffe4430411,
    0xb64f11eb42c5d75c, 225, 0xffffffffe4430411,
};
static const uint64_t vector_rules_69635573_palette[] = {9, 0x7ffffffe, 0xffffffff1bbcfbf1, 0xe4430410, -2, 0x8a97cf71, 0xe4430410, 0};
static const struct Array vector_rules_69635573_arrays[] = {{a32_i32, 32, I32, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_7380821(int32_t n) {
  i32x4 v = LOAD(i32x4, a32_i32);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[1], v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_7380821_inputs[] = {
    0x5204f0ac22836730, 218, 0xffffffffc7448435,
    0x45fc26c0f4042a53, 197, 0,
    0x36fb9e8907a0b80, 172, 0xffffffffe4430411,
    0x695492ee8c8fd156, 11, 5,
    0x4d8561d6211a214c, 85, 1,
    0x8bd56020e90056ed, 51, 0xffffffffe4430410,
    0xac30e7783472788b, 79, -1,
    0x916c7b7fca4f777, 167, 0xffffffff80000001,
    0xfae5e9670c8e0131, 225, 0xffffffffe4430411,
    0x3097d4f9cc360f0f, 45, 4,
    0xea92f637f594d043, 229, 0xffffffffd16e353c,
    0x10cb43c9ef004ac, 129, 0xffffffffe4430411,
};
static const uint64_t vector_rules_7380821_palette[] = {9, 0x7ffffffe, 0xffffffff1bbcfbf1, 0xe4430410, -2, 0x8a97cf71, 0xe4430410, 0};
static const struct Array vector_rules_7380821_arrays[] = {{a32_i32, 32, I32, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_84655587(int32_t n) {
  i32x4 v = LOAD(i32x4, a32_i32);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[1], (int8_t)v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_84655587_inputs[] = {
    0x5204f0ac22836730, 218, 0xffffffffc7448435,
    0x45fc26c0f4042a53, 197, 0,
    0x36fb9e8907a0b80, 172, 0xffffffffe4430411,
    0x695492ee8c8fd156, 11, 5,
    0x4dc259506fe6bd4c, 85, 1,
    0x8bd56020e90056ed, 51, 0xffffffffe4430410,
    0x916c7b7fca4f777, 167, 0xffffffff80000001,
    0x4ef191bf07d5072c, 114, 0xffffffff80000001,
    0xfae5e9670c8e0131, 225, 0xffffffffe4430411,
    0x3097d4f9cc360f0f, 45, 4,
    0xea55febda6c83443, 229, 0xffffffffd16e353c,
    0xabf3effde5a5dc8b, 79, -1,
};
static const uint64_t vector_rules_84655587_palette[] = {9, 0x7ffffffe, 0xffffffff1bbcfbf1, 0xe4430410, -2, 0x8a97cf71, 0xe4430410, 0};
static const struct Array vector_rules_84655587_arrays[] = {{a32_i32, 32, I32, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_86594895(int32_t n) {
  i16x8 v = LOAD(i16x8, a32_i16);
  STORE(u32x4, o4_u32, ((u32x4){v[1], v[2], v[3], v[4]}));
  return 0;
}
static const uint64_t vector_rules_86594895_inputs[] = {
    0x22647f26c9cdb26f, 109, 9,
    0x837b79ca56974d00, 50, -14,
    0xef768d14cc98000b, 100, 1,
    0x19bb99bceabbfd3f, 35, 0,
    0xf4277064e47c6505, 219, 0xffffffffe2b8d7a7,
    0x1cebf60807fe06f, 231, 0,
    0xb396308b36af0000, 212, 1,
    0xd1a1330e6b21fbbc, 160, 0,
    0x2bd665f879984970, 63, 0,
    0x49b0863008d7f9b8, 128, 0x7ffffffe,
    0x966794455527bcc8, 183, 14,
    0xcf3f73be1544bd7b, 73, 0,
};
static const uint64_t vector_rules_86594895_palette[] = {59380, 14, 5, 32768, 0x80000000, 30748, 0, 15};
static const struct Array vector_rules_86594895_arrays[] = {{a32_i16, 32, I16, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_converted_lanes.
NOINLINE int32_t vector_rules_8666480(int32_t n) {
  i16x8 v = LOAD(i16x8, a32_i16);
  STORE(u32x4, o4_u32, ((u32x4){v[0], v[0], v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_8666480_inputs[] = {
    0xfa7b67d8cfb14f5f, 109, 9,
    0xeb609933be9f283c, 160, 0,
    0x837b79ca56974d00, 50, -14,
    0x36b0b05bc07f61a8, 35, 0,
    0xb396308b36af0000, 212, 1,
    0xcecf3414c8531d4f, 100, 1,
    0xed0dbb13176a979e, 219, 0xffffffffe2b8d7a7,
    0x179e09622432f0f7, 75, 0xffffffff80000000,
    0x2e5232caafd74193, 63, 0,
    0x5aa7e6db987d778f, 231, 0,
    0x49965fb0d957bacb, 73, 0,
    0x89bcf85f300f9fe3, 235, 0x7fffffff,
};
static const uint64_t vector_rules_8666480_palette[] = {59380, 14, 5, 32768, 0x80000000, 30748, 0, 15};
static const struct Array vector_rules_8666480_arrays[] = {{a32_i16, 32, I16, 'a'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_19655776(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], 7, w[2], w[3]}));
  return 0;
}
static const uint64_t vector_rules_19655776_inputs[] = {
    0x96543c43a62d55f6, 15, 79, 127,
    0xa2e03d000b411153, 180, 1, 255,
    0x922d5011c733a057, 236, 255, 0,
    0xc4650517f5cb327b, 109, 249, 127,
    0x4806070658feed90, 133, 7, 255,
    0x3ef71ffa987f0548, 90, 255, 255,
    0xdd065ae623608f4, 39, 255, 0,
    0x63b1add37a69b3, 27, 3, 4,
    0x2dfde91e45e6eb74, 151, 3, 3,
    0x2c28bc4d059e82fe, 77, 0, 127,
    0xe3eaa578c1c45fad, 125, 3, 8,
    0x56efbb3041a79efa, 98, 73, 216,
};
static const uint64_t vector_rules_19655776_palette[] = {255, 2, 127, 0, 0, 1, 7, 138};
static const struct Array vector_rules_19655776_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_25032047(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], v[1], w[2], w[3]}));
  return 0;
}
static const uint64_t vector_rules_25032047_inputs[] = {
    0x441d2271f10b69d7, 161, 8, 1,
    0x8aa3c1bda6a323fa, 176, 253, 0,
    0xd4a89f1a2e022320, 98, 255, 255,
    0xee02f8a7345d4f58, 204, 255, 255,
    0x8c07e4ad1c610a5e, 149, 1, 2,
    0x1dee38387d4fac35, 12, 1, 255,
    0xf768c943d82cae3c, 13, 0, 255,
    0xed2ca32dfee7da21, 150, 0, 0,
    0x4168f221f1e2b45c, 147, 9, 9,
    0x963ee80cba2dbfcf, 71, 0, 1,
    0xc845ea26c25e7f1f, 105, 0, 0,
    0xe9a6d9a0ea139804, 124, 255, 0,
};
static const uint64_t vector_rules_25032047_palette[] = {0, 0, 257, 0, 256, 211, 257, -1};
static const struct Array vector_rules_25032047_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_38188122(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], v[1], w[2], y}));
  return 0;
}
static const uint64_t vector_rules_38188122_inputs[] = {
    0x441d2271f10b69d7, 161, 8, 1,
    0x79fe7baab7481d65, 176, 253, 0,
    0xf9c2dcbc96dc2029, 98, 255, 255,
    0xf44b0d9865411067, 149, 1, 2,
    0xcfd5fc9e3ca29026, 147, 9, 9,
    0x1c8306e64106ab45, 13, 0, 255,
    0x16e95512d2cb0e6c, 144, 255, 253,
    0x4a49878ed87cd452, 108, 255, 254,
    0x87ce7c8fefcc66ea, 150, 0, 0,
    0xaa029cfd35e2f3d3, 217, 255, 127,
    0x963ee80cba2dbfcf, 71, 0, 1,
    0x4b6d9344022a6a5e, 12, 1, 255,
};
static const uint64_t vector_rules_38188122_palette[] = {0, 0, 257, 0, 256, 211, 257, -1};
static const struct Array vector_rules_38188122_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_39345493(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], w[1], w[2], w[3]}));
  return 0;
}
static const uint64_t vector_rules_39345493_inputs[] = {
    0x441d2271f10b69d7, 161, 8, 1,
    0x8aa3c1bda6a323fa, 176, 253, 0,
    0x3629dd6aab713dfe, 13, 0, 255,
    0xfcd21aa6281a8a87, 147, 9, 9,
    0xd4a89f1a2e022320, 98, 255, 255,
    0xc206ddd05c72e9f1, 78, 0, 1,
    0xe5dcfb56e4248fa1, 12, 1, 255,
    0xefe15a7ee683b891, 105, 0, 0,
    0x60277709bc663994, 150, 0, 0,
    0xbdda5864de52f941, 71, 0, 1,
    0x7a8fdd53264249f3, 124, 255, 0,
    0xd249e300fb675951, 108, 255, 254,
};
static const uint64_t vector_rules_39345493_palette[] = {0, 0, 257, 0, 256, 211, 257, -1};
static const struct Array vector_rules_39345493_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_96280908(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], v[1], w[2], 5}));
  return 0;
}
static const uint64_t vector_rules_96280908_inputs[] = {
    0x55dbc7286daaaa15, 15, 79, 127,
    0x984fcc3a76d28460, 27, 3, 4,
    0x33bafc352ab0f33, 24, 255, 0,
    0x189a58f992ef6da1, 200, 8, 4,
    0xdd84c38459ce547b, 90, 255, 255,
    0x1ee69a84e8e1730, 77, 0, 31,
    0x1e045cd6ae869caa, 125, 3, 6,
    0x9591149687f05506, 151, 3, 3,
    0x17f8f9016bd0e724, 144, 135, 128,
    0xbe4905a3e35d6d0f, 109, 251, 31,
    0xd6df187290fe874c, 43, 32, 0,
    0xe604eadac3dbd154, 133, 5, 255,
};
static const uint64_t vector_rules_96280908_palette[] = {255, 2, 127, 0, 0, 1, 5, 138};
static const struct Array vector_rules_96280908_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_9798174(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], x, w[2], w[3]}));
  return 0;
}
static const uint64_t vector_rules_9798174_inputs[] = {
    0xcd4ad169849bbd81, 161, 8, 1,
    0x4ae38a82af956da0, 176, 253, 0,
    0xc9f79596bd83dab7, 13, 0, 255,
    0x53790ed49d757af2, 204, 255, 255,
    0xb3a35505408643d0, 149, 1, 2,
    0x9abe2b342d7806d9, 98, 255, 255,
    0x789874c1e7dd56c2, 95, 128, 1,
    0xd1e8e7e72f4732bc, 58, 5, 0,
    0x6cad11a3ed0346d5, 150, 0, 0,
    0x51a81090f06595fa, 71, 0, 1,
    0xa14623db1a5c65cc, 12, 1, 255,
    0x83af12aaf896554a, 105, 0, 0,
};
static const uint64_t vector_rules_9798174_palette[] = {0, 0, 257, 0, 256, 211, 257, -1};
static const struct Array vector_rules_9798174_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_lanes.
NOINLINE int32_t vector_rules_98374237(uint8_t x, uint8_t y) {
  u8x4 v = LOAD(u8x4, a4_u8);
  u8x4 w = LOAD(u8x4, b4_u8);
  STORE(u8x4, o4_u8, ((u8x4){v[0], v[1], w[2], -v[3]}));
  return 0;
}
static const uint64_t vector_rules_98374237_inputs[] = {
    0xd17a88ffa2c56ce9, 161, 8, 1,
    0x26304a4ee7e70dd0, 176, 253, 0,
    0x3198b700a4445de0, 105, 0, 0,
    0xd4a89f1a2e022320, 98, 255, 255,
    0x51e0946666ddbb25, 178, 7, 0,
    0xf768c943d82cae3c, 13, 0, 255,
    0x52ec9d3fb6e0e243, 36, 255, 1,
    0xbfe58b14f12f2166, 12, 1, 255,
    0x7a326ce3cc82c677, 147, 9, 9,
    0x239c4e9a6be7c2e1, 71, 0, 1,
    0xf0fc531b6d0e806c, 124, 255, 0,
    0xf0fb3b1726df966f, 108, 255, 254,
};
static const uint64_t vector_rules_98374237_palette[] = {0, 0, 257, 0, 256, 211, 257, -1};
static const struct Array vector_rules_98374237_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch built_from_reinterpreted_lanes.
NOINLINE int32_t vector_rules_25101707(int32_t n) {
  u32x4 v = LOAD(u32x4, a4_u32) & ((u32x4){0x3f7fffff, 0x3f7fffff, 0x3f7fffff, 0x3f7fffff});
  u16x8 w = (u16x8)v;
  STORE(floatx4, o4_float, ((floatx4){w[1], w[2], w[2], w[0]}));
  return 0;
}
static const uint64_t vector_rules_25101707_inputs[] = {
    ENDIAN(0xd7c6556fad88d38b, 0xf109ac57c068d38b), 221, 9,
    ENDIAN(0xb66c47b65cfcdb27, 0x4edf9467bc8f2b67), 129, 1,
    ENDIAN(0xcdf7593857ee0826, 0xf90b920b784b1c26), 36, 0,
    ENDIAN(0x4b5552284d22d0af, 0xda0250815611df6f), 67, -51,
    ENDIAN(0x31616bdc7f58c4e7, 0xdd69baea8a9ce567), 201, 0,
    ENDIAN(0x6bc4f8e2b8ad10cb, 0x4e4417fd6f3d10cb), 107, 0xffffffffc0800000,
    ENDIAN(0xe0afc65c52ede54, 0xd60baa6ae64e88d4), 55, 0xffffffff81000002,
    ENDIAN(0x51ac8fbfc92e3579, 0xb44af7b4ace334f9), 109, 0xffffffffc0800000,
    ENDIAN(0x1eb2113474caa4b4, 0x262090b08caaa4b4), 53, 0x3f7fffff,
    ENDIAN(0xfcc817cdcd593e19, 0x640db95a74353e19), 166, 2,
    ENDIAN(0xb67066253731e1b, 0x74c3250453271e1b), 172, 0xaff1ca0,
    ENDIAN(0xb982aa5a3f579d0b, 0x22dec8fc3f0b9d0b), 34, 0x7fffffff,
};
static const uint64_t vector_rules_25101707_palette[] = {-3, 6, 0xfc03fffc07fffff, 7, 0x3f7fffff, 9, 0x7fffffff, 0xfc03fff81000002};
static const struct Array vector_rules_25101707_arrays[] = {{a4_u32, 4, U32, 'a'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_from_reinterpreted_lanes.
NOINLINE int32_t vector_rules_25655058(int32_t n) {
  u32x4 v = LOAD(u32x4, a4_u32) & ((u32x4){0x3f7fffff, 0x3f7fffff, 0x3f7fffff, 0x3f7fffff});
  u32x4 w = v;
  STORE(i32x4, o4_i32, ((i32x4){w[0], w[1], v[2], w[0]}));
  return 0;
}
static const uint64_t vector_rules_25655058_inputs[] = {
    0x13907e264ca0d1ae, 105, 0x3f7ffffe,
    0xe34a230d0f57aa37, 1, 3,
    0xc35dd20cb0151ae0, 127, 7,
    0x1dd4cb95de3bfbc9, 29, 8,
    0x6135c1100000000, 44, 1,
    0xd4abb2ceec42c6a7, 48, 0x7fffffff,
    0x5a97eeed922dd757, 9, 4,
    0xb8453dafe1e88c40, 200, 0xffffffff80000000,
    0x3d275991c4141eed, 54, 0x7fffffff,
    0xb6685b2572e88c40, 2, 98,
    0x9c336b8e34d11880, 74, 0x3f800001,
    0xdc6368c324402a0, 207, 0xffffffffc0800000,
};
static const uint64_t vector_rules_25655058_palette[] = {-1, 0x3f7fffff, 98, 0xcdda23ee, 0x7ffffffe, 1, 0xfc03fffc07ffffe, 0xffffffff80000000};
static const struct Array vector_rules_25655058_arrays[] = {{a4_u32, 4, U32, 'a'}, {o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch built_from_reinterpreted_lanes.
NOINLINE int32_t vector_rules_27136900(int32_t n) {
  u32x4 v = LOAD(u32x4, a4_u32) & ((u32x4){0x3f7fffff, 0x3f7fffff, 0x3f7fffff, 0x3f7fffff});
  u32x4 w = v;
  STORE(floatx4, o4_float, ((floatx4){w[1], w[2], w[2], w[0]}));
  return 0;
}
static const uint64_t vector_rules_27136900_inputs[] = {
    0x96ae54e8f8d8d38b, 221, 9,
    0x5318759c0ab0366f, 67, -51,
    0x2a92c121bac77aee, 83, 0xffffffffc07ffffe,
    0x88eb3e07f30510cb, 107, 0xffffffffc0800000,
    0x5cd17352b4caa4b4, 53, 0x3f7fffff,
    0x5a6c5d5a9643d447, 129, 1,
    0x802c46abb91b3e19, 166, 2,
    0xee26e9a0bb261e1b, 172, 0xaff1ca0,
    0xbb24c6d86d4e9d0b, 34, 0x7fffffff,
    0xd751f3dc94a07f27, 201, 0,
    0x11f23cf33f3370cb, 233, 0x3f7ffffe,
    0x8fbb87f22187dd4b, 168, 0x7effffff,
};
static const uint64_t vector_rules_27136900_palette[] = {-3, 6, 0xfc03fffc07fffff, 7, 0x3f7fffff, 9, 0x7fffffff, 0xfc03fff81000002};
static const struct Array vector_rules_27136900_arrays[] = {{a4_u32, 4, U32, 'a'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch built_from_reinterpreted_lanes.
NOINLINE int32_t vector_rules_43146558(int32_t n) {
  u32x4 v = LOAD(u32x4, a4_u32) & ((u32x4){0x3f7fffff, 0x3f7fffff, 0x3f7fffff, 0x3f7fffff});
  i32x4 w = (i32x4)v;
  STORE(floatx4, o4_float, ((floatx4){w[1], w[2], w[2], w[0]}));
  return 0;
}
static const uint64_t vector_rules_43146558_inputs[] = {
    0x96ae54e8f8d8d38b, 221, 9,
    0x5318759c0ab0366f, 67, -51,
    0x2a92c121bac77aee, 83, 0xffffffffc07ffffe,
    0x88eb3e07f30510cb, 107, 0xffffffffc0800000,
    0x5cd17352b4caa4b4, 53, 0x3f7fffff,
    0x5a6c5d5a9643d447, 129, 1,
    0x802c46abb91b3e19, 166, 2,
    0xee26e9a0bb261e1b, 172, 0xaff1ca0,
    0xbb24c6d86d4e9d0b, 34, 0x7fffffff,
    0xd751f3dc94a07f27, 201, 0,
    0x11f23cf33f3370cb, 233, 0x3f7ffffe,
    0x8fbb87f22187dd4b, 168, 0x7effffff,
};
static const uint64_t vector_rules_43146558_palette[] = {-3, 6, 0xfc03fffc07fffff, 7, 0x3f7fffff, 9, 0x7fffffff, 0xfc03fff81000002};
static const struct Array vector_rules_43146558_arrays[] = {{a4_u32, 4, U32, 'a'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch built_from_reinterpreted_lanes.
NOINLINE int32_t vector_rules_4760021(int32_t n) {
  u32x4 v = LOAD(u32x4, a4_u32) & ((u32x4){0x3f7fffff, 0x3f7fffff, 0x3f7fffff, 0x3f7fffff});
  floatx4 w = (floatx4)v;
  STORE(floatx4, o4_float, ((floatx4){w[1], w[2], w[2], w[0]}));
  return 0;
}
static const uint64_t vector_rules_4760021_inputs[] = {
    0xb5d69cdd95a8d38b, 221, 9,
    0x1cd33c8422370d4e, 227, 0xffffffff80000000,
    0x92e12d010c3510cb, 107, 0xffffffffc0800000,
    0x6db1f4f73af934c8, 67, -51,
    0x45a1b3ad6439e122, 129, 1,
    0x9f548ea055eb3e19, 166, 2,
    0x3b037ed208261e1b, 172, 0xaff1ca0,
    0x1d33b5053dee9d0b, 34, 0x7fffffff,
    0xc04a0173dbc68c02, 201, 0,
    0x272495eec2d370cb, 233, 0x3f7ffffe,
    0x294fb6ed76f4229e, 168, 0x7effffff,
    0x87a7778097a65afb, 109, 0xffffffffc0800000,
};
static const uint64_t vector_rules_4760021_palette[] = {-3, 6, 0xfc03fffc07fffff, 7, 0x3f7fffff, 9, 0x7fffffff, 0xfc03fff81000002};
static const struct Array vector_rules_4760021_arrays[] = {{a4_u32, 4, U32, 'a'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_vector_stored.
NOINLINE int32_t vector_rules_56183138(uint64_t *p, uint64_t x) {
  STORE(u64x8, p, ((u64x8){x, a12_u64[4], a12_u64[2], 7}));
  return 0;
}
static const uint64_t vector_rules_56183138_inputs[] = {
    0x24cde7cef682dd1f, 145, 2, 1,
    0xf391d39e5f3e8ae1, 67, 1, -2,
    0xeba2c4d085d1f095, 90, 3, 8,
    0x74e7e75f97067fed, 104, 3, 0,
    0x60e13c0a64d059f0, 131, 1, 9,
    0xbb2c4adc811167fd, 179, 1, -3,
    0x38690c488ecf8028, 39, 2, 0x7fffffffffffffff,
    0x22e3300160a645fa, 169, 0, 897,
    0x425367e3f4278f47, 16, 1, -1,
    0x945d8cfe3c40ac16, 174, 0, 5,
    0x4a7568fd99a25dd6, 22, 0, 0x8000000000000000,
    0x4de047923e747df2, 20, 2, 1,
};
static const uint64_t vector_rules_56183138_palette[] = {896, -1, 0x7952ab11b702a706, 0, 7, 0x8000000000000000, 74, 1};
static const struct Array vector_rules_56183138_arrays[] = {{a12_u64, 12, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_vector_stored.
NOINLINE int32_t vector_rules_63609965(uint64_t *p, uint64_t x) {
  STORE(u64x8, p, ((u64x8){x, a12_u64[0]}));
  return 0;
}
static const uint64_t vector_rules_63609965_inputs[] = {
    0x6cc2ed9b5daee42b, 153, 2, -2,
    0x5791c68ac08ddec0, 85, 2, 1,
    0xf73bfcfc7696928c, 117, 2, -1,
    0x8a043820b7acb11b, 17, 0, 0x7fffffffffffffff,
    0x675acec99a16ee8a, 155, 2, 0,
    0xef2a86b02300c573, 222, 2, 87,
    0xc863edf89ed14faa, 162, 2, 88,
    0xdf030eafaad93fc7, 27, 1, 0x8000000000000000,
    0x489ef28c024e70c6, 121, 1, 1,
    0x2c0d86b1fb6db7a6, 151, 3, 1,
    0x7e44e48ceded6347, 236, 1, -2,
    0xaf382fdb1afbd56f, 2, 2, -2,
};
static const uint64_t vector_rules_63609965_palette[] = {88, 0x8000000000000000, -2, -89, 7, 88, 0x881c995dc7151573, 0};
static const struct Array vector_rules_63609965_arrays[] = {{a12_u64, 12, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_vector_stored.
NOINLINE int32_t vector_rules_67314420(uint64_t *p, uint64_t x) {
  STORE(u64x8, p, ((u64x8){x, a12_u64[0], a12_u64[2], 7}));
  return 0;
}
static const uint64_t vector_rules_67314420_inputs[] = {
    0xf1cf8f20a31d520c, 9, 2, -2,
    0x30a3ea4643b3b58f, 143, 2, 2,
    0x5f842c201178d82, 11, 0, 0,
    0xe71ae321a55c355, 82, 2, 7,
    0x4c34f7e4e1c65bb7, 188, 3, -7,
    0xd2a0d91fcced4b50, 225, 0, 1,
    0x2a223081f4ab0912, 235, 1, 0x8000000000000000,
    0xa3cfd333fcefcc9c, 37, 1, -1,
    0x9fa152ef31ae1b20, 58, 2, 0x42138657ab31c11c,
    0x6add9f87bd1f59c8, 96, 0, 0x26d9b1004d9c0515,
    0xb1029376e6bdc8e6, 155, 3, 0x7fffffffffffffff,
    0x3af8760fe84837ea, 232, 2, 0,
};
static const uint64_t vector_rules_67314420_palette[] = {54, 0xf87050a1cfdc935a, 0, 8, 6, 1, 8, -1};
static const struct Array vector_rules_67314420_arrays[] = {{a12_u64, 12, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch built_vector_stored.
NOINLINE int32_t vector_rules_701875(uint64_t *p, uint64_t x) {
  STORE(u64x8, p, ((u64x8){x, a12_u64[0], x}));
  return 0;
}
static const uint64_t vector_rules_701875_inputs[] = {
    0xa4c7d41924af86d2, 153, 2, -2,
    0x56974faf878e8167, 85, 2, 1,
    0x303b5a557696928c, 117, 2, -1,
    0x3fd14d2d37acb11b, 17, 0, 0x7fffffffffffffff,
    0x675acec99a16ee8a, 155, 2, 0,
    0x9a0c222fc4380c34, 222, 2, 87,
    0x724b129d07093912, 162, 2, 88,
    0xba930bab2ad93fc7, 27, 1, 0x8000000000000000,
    0xe05bc9a0b96e6abd, 121, 1, 1,
    0xa7efa91e5cdd8683, 151, 3, 1,
    0x5ee1c1aaa50d5d3e, 236, 1, -2,
    0xe73d1658e1fc7816, 2, 2, -2,
};
static const uint64_t vector_rules_701875_palette[] = {88, 0x8000000000000000, -2, -89, 7, 88, 0x881c995dc7151573, 0};
static const struct Array vector_rules_701875_arrays[] = {{a12_u64, 12, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch comparison_as_a_number.
NOINLINE int32_t vector_rules_18648585(int32_t n) {
  i16x8 x = LOAD(i16x8, a16_i16);
  i16x8 y = LOAD(i16x8, b16_i16);
  u16x8 test = (u16x8)((i16x8)(x != y));
  STORE(u16x8, o16_i16, (u16x8)x + -test);
  return 0;
}
static const uint64_t vector_rules_18648585_inputs[] = {
    0x977670e6fff95fa6, 235, 0xffffffff80000000,
    0x77cdcc2e8c5405ac, 109, 0xffffffffbec53258,
    0xa6241bb5cfc8a643, 139, 0xffffffff80000000,
    0xf812ac1c5c34ea14, 35, 3,
    0x5dd245f3b1a238f1, 214, -207,
    0x37a9a7c83016a55f, 170, 0,
    0x5ccaa99d46bd178a, 4, 0xffffffffa4ac291c,
    0xc4cd184bbfad482c, 36, 0,
    0xa6e622b30b680a27, 22, 4,
    0x410885a1cd22aefc, 129, 0xffffffff8f0dfc4e,
    0x14def9428c40749b, 196, -1,
    0x9d61c48de5f9fd93, 132, 0x7ffffffe,
};
static const uint64_t vector_rules_18648585_palette[] = {206, 32768, -1, 206, 1, 2, 54969, 32767};
static const struct Array vector_rules_18648585_arrays[] = {{a16_i16, 16, I16, 'a'}, {b16_i16, 16, I16, 'b'}, {o16_i16, 16, I16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch comparison_as_a_number.
NOINLINE int32_t vector_rules_22707974(int32_t n) {
  i64x2 x = LOAD(i64x2, a16_i64);
  i64x2 y = LOAD(i64x2, b16_i64);
  u64x2 test = (u64x2)((i64x2)(x != y));
  STORE(u64x2, o16_i64, (u64x2)x * (test + ((u64x2){1, 1})));
  return 0;
}
static const uint64_t vector_rules_22707974_inputs[] = {
    0x27a850846d23e165, 130, 2,
    0xa0f81621471254ac, 187, 0,
    0x2baca1e2bcfcdbc6, 13, 0xffffffff80000000,
    0x5425a9e1920a4a2, 48, 0x7fffffff,
    0xdf35a57d2301457c, 212, 0,
    0x6f2b984cf240f1e5, 67, -2,
    0x14e8e1bac86e89cc, 65, 8,
    0xecaa9039a169412f, 204, -1,
    0x322cca8816e75f36, 21, 2,
    0x61e7ed65f0db9212, 172, 0x36fb8c1a,
    0xf4f4787d9737956f, 80, 2,
    0xd6b0ddc565206e39, 174, 0,
};
static const uint64_t vector_rules_22707974_palette[] = {8, 2, -2, -3, 9, 2, 0x20000001, 2};
static const struct Array vector_rules_22707974_arrays[] = {{a16_i64, 16, I64, 'a'}, {b16_i64, 16, I64, 'b'}, {o16_i64, 16, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch comparison_as_a_number.
NOINLINE int32_t vector_rules_59723955(int32_t n) {
  u64x2 x = LOAD(u64x2, a16_u64);
  u64x2 y = LOAD(u64x2, b16_u64);
  u8x16 test = (u8x16)((i64x2)(x <= y));
  STORE(u64x2, o16_u64, x + (u64x2)(test + ((u8x16){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1})));
  return 0;
}
static const uint64_t vector_rules_59723955_inputs[] = {
    0x864f21df121992ba, 173, 5,
    0x874a967e9a4677e4, 33, 0x112f747b,
    0xadbec5e4d275e60, 172, 2,
    0x9eb95d9c3a13bdfc, 160, 0xffffffff80000000,
    0xa569bb30630b896d, 90, 3,
    0xf26a63350b6ebb85, 149, 0x7fffffff,
    0x5f1ca83dc9d58fda, 64, 0xffffffffc0000000,
    0x2da139b5ca64f398, 80, 8,
    0x9dda4bb120e9cf61, 179, 0xffffffff98bcab72,
    0x9c4b90c6cffe0073, 35, 5,
    0x25d6015fe8424661, 72, 0xffffffff80000000,
    0x25d6015fe8424661, 72, -3,
};
static const uint64_t vector_rules_59723955_palette[] = {0x8ffe1b9773d02f57, 5, -1, -1, -1, 4, 7, 5};
static const struct Array vector_rules_59723955_arrays[] = {{a16_u64, 16, U64, 'a'}, {b16_u64, 16, U64, 'b'}, {o16_u64, 16, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch comparisons_joined.
NOINLINE int32_t vector_rules_76358059(int32_t n) {
  floatx4 x = LOAD(floatx4, a16_float);
  floatx4 y = LOAD(floatx4, b16_float);
  STORE(u8x16, o16_u8, (u8x16)(~((i32x4)(x == y)) | ((i32x4)(y != x))));
  return 0;
}
static const uint64_t vector_rules_76358059_inputs[] = {
    0x1807f1c9fd955d86, 222, 0xffffffffd3c301fd,
    0x87b1a34b9df21aba, 125, 7,
    0x2add34d2df464f08, 161, -1,
    0xe0560dfad081dd86, 39, 6,
    0x572e28069ea87b24, 186, 3,
    0xf5ab235bf742fb24, 193, 0x7ffffffe,
    0x653994c7b2b01d86, 228, 0xffffffff80000000,
    0x4be11804f5d9dd86, 67, 1,
    0x1c47311b3c99dd86, 141, 7,
    0x6fb7f87bc72d8760, 153, 0xffffffff80000000,
    0xac7941e4e6b6ca6, 38, 0xffffffffd0e11e75,
    0x2f8c5ee80152a4fe, 221, 1,
};
static const uint64_t vector_rules_76358059_palette[] = {7, 6, 128, 0x7fffffff, 1, -7, 0, 7};
static const struct Array vector_rules_76358059_arrays[] = {{a16_float, 16, FLOAT, 'a'}, {b16_float, 16, FLOAT, 'b'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch comparisons_joined.
NOINLINE int32_t vector_rules_95013521(int32_t n) {
  i32x4 x = LOAD(i32x4, a16_i32);
  i32x4 y = LOAD(i32x4, b16_i32);
  STORE(u8x16, o16_u8, (u8x16)(~((i32x4)(x != y)) | ((i32x4)(x > y))));
  return 0;
}
static const uint64_t vector_rules_95013521_inputs[] = {
    0xfb14ff830aefcea6, 54, 9,
    0x37dd3261b51b1c30, 190, 6,
    0x62a3e7449c2d05c2, 206, 0xffffffff80000000,
    0x3081a300163ac584, 178, 0,
    0x651eff0530c692a6, 182, 1,
    0x57548b9af6877e14, 75, 0,
    0x14b0780cc3d336b6, 237, 0x1b0125fa,
    0x651eff0530c692a6, 182, 0xffffffff80000000,
    0xcc4b41cc4111b9f5, 59, 0,
    0x1ad90a288d670601, 150, 0,
    0x91a9d62550b01dee, 13, 9,
    0x76c3996641490c70, 79, -2,
};
static const uint64_t vector_rules_95013521_palette[] = {94, 0x7ffffffe, -1, 0xfffffffe, 0xffffffff80000001, 6, 0xffffffff, 247};
static const struct Array vector_rules_95013521_arrays[] = {{a16_i32, 16, I32, 'a'}, {b16_i32, 16, I32, 'b'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch constant_bytes_reinterpreted.
NOINLINE int32_t vector_rules_52974889(uint8_t x) {
  u8x16 v = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  v[6] = 77;
  STORE(u8x16, o16_u8, v ^ ((u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}));
  return 0;
}
static const uint64_t vector_rules_52974889_inputs[] = {
    0x5d0ac20c604ced5e, 84, 8,
    0x6ea5269a8d447748, 75, 63,
    0x7739493d78b020a4, 111, 241,
    0x702bd3f5d56b23c4, 99, 1,
    0x23632cdcad0c1d48, 2, 255,
    0x1e2d0f09d7dc03e, 192, 0,
    0xdd614e54a6cbfd3e, 69, 128,
    0xb51a29d7751eb9c2, 160, 254,
    0x47e4af78a3bde048, 93, 127,
    0x2550cae62da2f932, 19, 2,
    0x23632cdcad0c1d48, 108, 255,
    0x5c2395555713c2, 147, 62,
};
static const uint64_t vector_rules_52974889_palette[] = {91, 2, 153, 77, 2, 0, -1, 254};
static const struct Array vector_rules_52974889_arrays[] = {{o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch constant_lanes_folded.
NOINLINE int32_t vector_rules_37641716(int32_t n) {
  i8x8 x = {1, 2, 3, 4, 5, 6, 7, 8};
  i8x8 y = {1, 2, 3, 4, 5, 6, 7, 8};
  STORE(i8x8, o8_i8, -x);
  return 0;
}
static const uint64_t vector_rules_37641716_inputs[] = {
    0x2f7c5439477809b2, 16, 36,
    0x2f7c5439477809b2, 47, 6,
    0x2f7c5439477809b2, 57, 0x552b7c14,
    0x2f7c5439477809b2, 102, -36,
    0x2f7c5439477809b2, 91, 1,
    0x2f7c5439477809b2, 165, 0,
    0x2f7c5439477809b2, 161, 0,
    0x2f7c5439477809b2, 47, 0x5abe9318,
    0x2f7c5439477809b2, 108, 9,
    0x2f7c5439477809b2, 79, 5,
    0x2f7c5439477809b2, 219, 0xffffffff80000000,
    0x2f7c5439477809b2, 174, 0,
};
static const uint64_t vector_rules_37641716_palette[] = {7, 7, -6, 0x7b46db95, 2, 41, 128, 0x7fffffff};
static const struct Array vector_rules_37641716_arrays[] = {{o8_i8, 8, I8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch constant_lanes_folded.
NOINLINE int32_t vector_rules_4552103(int32_t n) {
  i8x8 x = {0, 1, 0, 1, 0, 1, 0, 1};
  i8x8 y = {3, 2, 1};
  STORE(i8x8, o8_i8, (i8x8)(x != y));
  return 0;
}
static const uint64_t vector_rules_4552103_inputs[] = {
    0xdcaadb61bba4be9a, 63, 1,
    0xdcaadb61bba4be9a, 231, 0xfbfff,
    0xdcaadb61bba4be9a, 159, 0xfc000,
    0xdcaadb61bba4be9a, 64, 0,
    0xdcaadb61bba4be9a, 180, 0x7ffffffe,
    0xdcaadb61bba4be9a, 67, 0,
    0xdcaadb61bba4be9a, 190, 4,
    0xdcaadb61bba4be9a, 58, 0,
    0xdcaadb61bba4be9a, 47, 3,
    0xdcaadb61bba4be9a, 233, 6,
    0xdcaadb61bba4be9a, 133, 1,
    0xdcaadb61bba4be9a, 206, 0x7ffffffe,
};
static const uint64_t vector_rules_4552103_palette[] = {2, 2, -1, 2, -3, 3, -1, 7};
static const struct Array vector_rules_4552103_arrays[] = {{o8_i8, 8, I8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch division_by_constants.
NOINLINE int32_t vector_rules_27876514(int32_t n) {
  i64x2 by = {7, 7};
  by[1] = 5;
  STORE(i64x2, o16_i64, LOAD(i64x2, a16_i64) / by);
  return 0;
}
static const uint64_t vector_rules_27876514_inputs[] = {
    0xf785561037cd36c0, 36, 32,
    0xd09b23a3a2ba3f53, 33, 5,
    0x8fc70d19bc28cae4, 222, 5,
    0xc31c8dc3244a4172, 93, 0xffffffff80000001,
    0xa066b67570eec583, 56, 6,
    0xb6bdacb9709fc09c, 180, 1,
    0xef47ff47cd313fa4, 67, 1,
    0x2c142cf83abc2f16, 191, 1,
    0x616a842fdb6d82c9, 198, 3,
    0xf7898c1279c31cbb, 127, 1,
    0x9b71a30576277c11, 62, 0xffffffffec93c34f,
    0xcfd20f3fb2a52d9c, 21, 33,
};
static const uint64_t vector_rules_27876514_palette[] = {32, 0x7fffffffffffffff, 0x7ffffffffffffffe, 0, 33, 0, 0, 0x7fffffffffffffff};
static const struct Array vector_rules_27876514_arrays[] = {{a16_i64, 16, I64, 'a'}, {o16_i64, 16, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch division_by_constants.
NOINLINE int32_t vector_rules_74344216(int32_t n) {
  u32x4 by = {7, 7, 7, 7};
  STORE(u32x4, o16_u32, LOAD(u32x4, a16_u32) / by);
  return 0;
}
static const uint64_t vector_rules_74344216_inputs[] = {
    0xe4efa8dc5f7a9bb1, 54, 0x7fffffff,
    0xab3fe0b4b3f3924e, 59, 7,
    0xbe00dffdc5b10490, 189, 0,
    0xb919bfdd5a273012, 187, 0xffffffff80000000,
    0xacfbd1261983322a, 194, 0xffffffffb0d9c4ed,
    0xf48f842fc78707ac, 98, 1,
    0x78a43a02791306c9, 220, -1,
    0x7b22bd6c30c6b1fa, 96, 0x112b79fa,
    0xa1abd665d61a3665, 238, 8,
    0x468e860df71e1a38, 117, -1,
    0x985fc226e1ba13f7, 221, 0,
    0x7250e667b7bcd2db, 30, 0x7fffffff,
};
static const uint64_t vector_rules_74344216_palette[] = {2, 0, 8, -1, 0xffffffff, 1, 7, 0xd3651e17};
static const struct Array vector_rules_74344216_arrays[] = {{a16_u32, 16, U32, 'a'}, {o16_u32, 16, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch division_by_powers_of_two.
NOINLINE int32_t vector_rules_43457678(int32_t n) {
  i32x8 by = {16, 16, 16, 16, 16, 16, 16, 16};
  by[3] = 8;
  STORE(i32x8, o8_i32, LOAD(i32x8, a8_i32) / by);
  return 0;
}
static const uint64_t vector_rules_43457678_inputs[] = {
    0x93679c202b178688, 161, 9,
    0xee343000cead93b5, 154, 0,
    0xe9ddd3f56ae8d715, 209, -8,
    0x1ad5b9cd56d5e3cc, 11, -122,
    0x195cbc15632365e0, 1, -1,
    0x1af217382cd9f841, 89, 0xffffffff80000000,
    0xb5d8264926e781f2, 34, 0,
    0xf2670e514cdee4dd, 109, -1,
    0x28a4a749ffff3d1f, 193, 0x3ce46373,
    0xcc215aa5eae79a8e, 178, 0,
    0xab33fde21841d55e, 216, 0x7fffffff,
    0x37d09b540d40c629, 202, 17,
};
static const uint64_t vector_rules_43457678_palette[] = {-1, 0xffffffff80000001, 0, 0x7ffffffe, 0xffffffff80000001, 0, 3, 0x7fffffff};
static const struct Array vector_rules_43457678_arrays[] = {{a8_i32, 8, I32, 'a'}, {o8_i32, 8, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch division_by_powers_of_two.
NOINLINE int32_t vector_rules_85965748(int32_t n) {
  u32x4 by = {16, 16, 16, 16};
  by[3] = 6;
  STORE(u32x4, o8_u32, LOAD(u32x4, a8_u32) % by);
  return 0;
}
static const uint64_t vector_rules_85965748_inputs[] = {
    0xc1d958a8d235b87e, 216, 1,
    0x98ebc18225e04982, 158, 9,
    0xace5c3c1b5565e49, 113, 15,
    0x3914a8bf0caa21c8, 71, 4,
    0xace5c3c1b5565e49, 113, 0,
    0x3aa6c6e26802cf32, 89, 5,
    0x796427aec51312f3, 55, 0xffffffff80000000,
    0x491ab5b13e759942, 174, -3,
    0x21075ca0aa1dc49f, 84, 0,
    0xda7f80fef27523f0, 226, 1,
    0x9ff076454ef2154d, 25, 0x395ddd58,
    0x49591d34d7f745a0, 228, 6,
};
static const uint64_t vector_rules_85965748_palette[] = {-1, 0xfffffffe, 0, 0, 0xffffffff80000000, 0, -1, 6};
static const struct Array vector_rules_85965748_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch division_by_unlike_constants.
NOINLINE int32_t vector_rules_63181216(int32_t n) {
  STORE(i16x4, o4_i16, LOAD(i16x4, a4_i16) / ((i16x4){4, 19, 4, 4}));
  return 0;
}
static const uint64_t vector_rules_63181216_inputs[] = {
    0x35405b87ca75911f, 138, 0x7fffffff,
    0xb0c5c35c1a275d5d, 47, 6,
    0x88143b5db97b13ce, 16, 1,
    0x63b4a77fe2612e7, 209, 0xffffffffb8340ca0,
    0xf4c1c26a893453eb, 66, 0,
    0xeba9857af3194462, 161, 15,
    0xa0c48f95eac653c0, 20, 0x7fffffff,
    0xd5f057694412cb90, 119, 16,
    0xa0c48f95eac653c0, 20, 15,
    0xa61e359faef21a6f, 121, 0x7fffffff,
    0x539ebb94b76a4119, 118, 20,
    0x8c5cb547e9f70a20, 214, 17,
};
static const uint64_t vector_rules_63181216_palette[] = {3, 0x7fffffff, 9, 18, 0, 32767, 16, -17};
static const struct Array vector_rules_63181216_arrays[] = {{a4_i16, 4, I16, 'a'}, {o4_i16, 4, I16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch identities_of_lanes.
NOINLINE int32_t vector_rules_33490548(int32_t n) {
  u8x16 x = LOAD(u8x16, a16_u8);
  u8x16 c = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  STORE(u8x16, o16_u8, x + c);
  return 0;
}
static const uint64_t vector_rules_33490548_inputs[] = {
    0x700a876466e62200, 24, 8,
    0x25c58e6ddc2cc580, 114, 8,
    0x2c1d89f68c858940, 131, 1,
    0x918952eeb4cf0060, 42, 8,
    0x436ace8245d4de40, 191, 0xffffffff80000000,
    0x8ca15e3d9cc8e9c0, 57, 1,
    0x4259fb2947cff4a0, 5, 6,
    0x43488c353b333f00, 208, 8,
    0x3c1ff60df72d0200, 169, 8,
    0xf73d9671ec0b12c0, 237, 8,
    0xc893a59eaa54bb80, 112, 1,
    0x4f06bd002a6f2c80, 215, 1,
};
static const uint64_t vector_rules_33490548_palette[] = {-8, 4, 0, 8, -9, 0, 9, 0};
static const struct Array vector_rules_33490548_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch identities_of_lanes.
NOINLINE int32_t vector_rules_47419342(int32_t n) {
  u32x4 x = LOAD(u32x4, a16_u32);
  u32x4 c = {-1, -1, -1, -1};
  c[1] = 3;
  STORE(u32x4, o16_u32, c - x);
  return 0;
}
static const uint64_t vector_rules_47419342_inputs[] = {
    0xf70deddec9c9911, 133, 7,
    0xfe7ffb19851750f1, 150, 0x7fffffff,
    0x1c8f12b2436e982, 56, 0xffffffffd77b7d52,
    0x9567d180242bf75b, 162, 0,
    0xa928677300dd4c29, 180, 1,
    0xe7c00dd5760fb980, 87, -2,
    0xf8ff6eba06c0798d, 28, 1,
    0xe51659af1074f556, 174, -1,
    0x92db112a82c3a5c0, 149, 3,
    0x9d40f1583800c69e, 104, 0x7fffffff,
    0xc0bbff6668d384c5, 177, 0,
    0x9158db1076c10331, 144, 0,
};
static const uint64_t vector_rules_47419342_palette[] = {-1, 1, 0x7fffffff, 9, 2, -1, 0x80000000, -1};
static const struct Array vector_rules_47419342_arrays[] = {{a16_u32, 16, U32, 'a'}, {o16_u32, 16, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_after_an_insertion.
NOINLINE uint64_t vector_rules_49902015(uint32_t x, uint32_t y) {
  u32x4 v = LOAD(u32x4, a16_u8);
  v[1] = x;
  u64x2 w = (u64x2)v;
  return w[0];
}
static const uint64_t vector_rules_49902015_inputs[] = {
    ENDIAN(0xcf976bd91f1e3e6f, 0x8db66be89f1e1f31), 209, 0x80000000, 0x80000001,
    ENDIAN(0xc98f8a4a9c0630a6, 0xce9a9ac08c012544), 218, 0xfffffffd, 3,
    ENDIAN(0x73fb4fadc1ab73f, 0x453fb4dbdc1ab720), 227, 1, 2,
    ENDIAN(0x228c82423329db91, 0xe42f432b14493a05), 75, 9, 10,
    ENDIAN(0x492e2cb2196e7193, 0xbd32ad0e6ee1666a), 114, 2, 2,
    ENDIAN(0x33c1a80d85c4c94b, 0x6afbe908df8691d7), 184, 0xfffffffe, 0x77dd4c79,
    ENDIAN(0x9521b0a1a44f553d, 0x18c3b204ee4bb31e), 142, 0x7fffffff, 3,
    ENDIAN(0x733dd32c65a10322, 0x7184350bef39abda), 216, 0xfffffffd, 0xfffffffc,
    ENDIAN(0x5a48644447eff6fa, 0x7948c0e74792f738), 197, 3, 3,
    ENDIAN(0x51ce1cc11040ad8, 0x7ee01f6741d3367a), 90, 9, 2,
    ENDIAN(0xc353df95a1974774, 0x7ec511ba075bc733), 126, 3, 0xfffffffd,
    ENDIAN(0x47608bec9257748, 0x61b3ab9f6c825848), 9, 3, 0x80000000,
};
static const uint64_t vector_rules_49902015_palette[] = {-3, 0, 0x80000000, 3, 0xdda62c5b, -2, -3, 4};
static const struct Array vector_rules_49902015_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch lane_after_an_insertion.
NOINLINE uint64_t vector_rules_64387717(uint8_t x, uint8_t y) {
  u8x16 v = LOAD(u8x16, a16_u8);
  v[2] = x;
  v[3] = y;
  u8x16 w = v;
  return w[3];
}
static const uint64_t vector_rules_64387717_inputs[] = {
    0xd0f7705148b32121, 113, 1, 2,
    0x748c4a9775a68783, 42, 129, 128,
    0x4413e348cb41d64, 190, 122, 121,
    0xcd67de9ba01f3fb9, 181, 128, 254,
    0x76b57a4b1637fe0e, 91, 129, 1,
    0xcd58e9e1d1a68dbd, 86, 128, 129,
    0x7e247a0fa482fa39, 73, 129, 127,
    0x86449d2cf552b55c, 112, 127, 128,
    0x2d3113babd15e7a2, 71, 0, 128,
    0x9d89a8f43caba3df, 171, 3, 128,
    0x299957f8049e367f, 221, 129, 5,
    0xc58ca170e7e238ea, 13, 129, 128,
};
static const uint64_t vector_rules_64387717_palette[] = {-3, -2, -129, -128, 133, 127, 254, -3};
static const struct Array vector_rules_64387717_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_after_an_insertion.
NOINLINE uint64_t vector_rules_91453478(uint8_t x, uint8_t y) {
  u8x16 v = LOAD(u8x16, a16_u8);
  v[3] = x;
  v[3] = y;
  u8x16 w = v;
  return w[1];
}
static const uint64_t vector_rules_91453478_inputs[] = {
    0xfc00eadb7882482f, 140, 249, 249,
    0x49783bf356455d9d, 153, 250, 250,
    0x430bb827bab8a8c8, 201, 5, 0,
    0x3d6a89df9ddb1623, 22, 8, 3,
    0x789605733050a6c0, 35, 1, 250,
    0x1f2d53163f629ec2, 218, 249, 254,
    0x5af55882a6dac084, 111, 128, 250,
    0x9d89a8f43cab94bc, 171, 254, 255,
    0xe9a2fdb76f1d430c, 7, 250, 2,
    0xd2cda37201d00dbe, 0, 249, 1,
    0xe67708d121852715, 14, 249, 250,
    0x4f549412227789b5, 17, 249, 250,
};
static const uint64_t vector_rules_91453478_palette[] = {-251, 1, 4, -250, 250, 6, 251, -249};
static const struct Array vector_rules_91453478_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_inserted_into_a_splat.
NOINLINE int32_t vector_rules_29711710(int64_t x, int64_t y) {
  i64x2 v = {x, x};
  v[1] = y;
  STORE(i64x2, o8_i64, v);
  return 0;
}
static const uint64_t vector_rules_29711710_inputs[] = {
    0xc31670c162934289, 131, 29, 1,
    0x1df1bb618bedf2dd, 232, 0xdd6907daf9042acc, 29,
    0xaee8044f30638b71, 131, 4, -1,
    0xceeccb7b124a457b, 209, 0x8000000000000000, -2,
    0xd93254f7f779933f, 77, 0, 0x7ffffffffffffffe,
    0x57f67a717372075d, 238, -1, 0x8000000000000001,
    0x3c06c900036c714c, 49, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0xa839126051f87a06, 206, 30, 0,
    0xaacbfa44c798b2ac, 97, 0x7fffffffffffffff, 0x8000000000000000,
    0xafda6e41ae793475, 223, 1, 28,
    0x4f0ad59d1c0c1507, 119, 0x8000000000000001, 3,
    0x159dd8021031ef3c, 6, 29, -1,
};
static const uint64_t vector_rules_29711710_palette[] = {0, -29, 29, 5, 0x39cf9c4be814dbb0, 0x7fffffffffffffff, 0x5104069e6c619a5, -29};
static const struct Array vector_rules_29711710_arrays[] = {{o8_i64, 8, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch lane_inserted_into_a_splat.
NOINLINE int32_t vector_rules_76179172(float x, float y) {
  floatx4 v = {3, 4};
  __asm__ volatile("" ::: "memory");
  v[0] = y;
  STORE(floatx4, o8_float, v);
  return 0;
}
static float vector_rules_76179172_argument0[] = {0x1p-149f, 2.0f, 0x1p-149f, -0.0f, INFINITY, 0.0f, NAN, -10.0f, 0.0f, -2.0f, -0x555555p-24f, -0xa00001p-20f};
static float vector_rules_76179172_argument1[] = {0x1p-126f, -2.0f, -INFINITY, INFINITY, -0.0f, 0.0f, NAN, 10.0f, 0.5f, -3.0f, 5.0f, -0.5f};
static const uint64_t vector_rules_76179172_inputs[] = {
    0x8aca468679800000, 208, 0, 0,
    0x8cc8eda55424000, 72, 1, 1,
    0xdacd4973f2600000, 208, 2, 2,
    0x5e8e853772600000, 208, 3, 3,
    0xcaad2cbc15424000, 72, 4, 4,
    0x68c882d05f380000, 201, 5, 5,
    0xb04806ea797d4879, 180, 6, 6,
    0x174ad695d03c0000, 201, 7, 7,
    0x852127b5c2260000, 64, 8, 8,
    0x9d2d5a1984c7c000, 180, 9, 9,
    0xb55ebb9ae2a40000, 8, 10, 10,
    0xc1a272ec500000, 173, 11, 11,
};
static const uint64_t vector_rules_76179172_palette[] = {-2, -32767, 3, 3, -3, 3, 5, -4};
static const struct Array vector_rules_76179172_arrays[] = {{o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_a_built_vector.
NOINLINE uint64_t vector_rules_63499729(uint32_t x, uint32_t y, uint32_t z) {
  u32x4 v = {x, y};
  u32x4 w = v;
  return w[1];
}
static const uint64_t vector_rules_63499729_inputs[] = {
    0xfeffffff, 0, 2, 0xfeffffff, 0x1000001,
    3, 0, 0xff000000, 3, 0x7fffffff,
    0xff000000, 0, 0x1000001, 0xff000000, 0x1000000,
    0x80000000, 0, 0x80000000, 0x80000000, 0xfeffffff,
    0x1000000, 0, 0, 0x1000000, 0xffffff,
    1, 0, 0xfffffffe, 1, 0x1000000,
    0xffffffff, 0, 0x1000000, 0xffffffff, 0x927ba64f,
    0xfae711a, 0, 0x1000000, 0xfae711a, 7,
    0x1000000, 0, 0x1000000, 0x1000000, 0x7fffffff,
    0xff000000, 0, 0xffffff, 0xff000000, 0x1000001,
    0x1000000, 0, 0x7385cf95, 0x1000000, 0xfeffffff,
    0xffffff, 0, 0xffffff, 0xffffff, 0x1000001,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_a_built_vector.
NOINLINE uint64_t vector_rules_80459627(uint32_t x, uint32_t y, uint32_t z) {
  i32x4 v = {x, y};
  u64x2 w = (u64x2)v;
  return w[1];
}
static const uint64_t vector_rules_80459627_inputs[] = {
    0, 0, 0xd760497f, 0xef8882a7, 1,
    0, 0, 1, 148, 6,
    0, 0, 147, 1, 1,
    0, 0, 148, 0x73d1fb33, 0x7fffffff,
    0, 0, 0xffffffff, 0xfffffffe, 0xffffffff,
    0, 0, 0, 148, 147,
    0, 0, 0xffffff6d, 0xffffffff, 0xfffffffe,
    0, 0, 1, 0x7fffffff, 0xffffffff,
    0, 0, 0xfffffffe, 148, 0xfffffffd,
    0, 0, 147, 147, 146,
    0, 0, 148, 0x78fc6752, 0xffffff6d,
    0, 0, 147, 0xc69153c2, 0xfffffffd,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_a_shuffle.
NOINLINE double vector_rules_39838201(int32_t n) {
  u32x4 x = LOAD(u32x4, a8_u32) & ((u32x4){0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff});
  u32x4 y = LOAD(u32x4, b8_u32) >> ((u32x4){2, 2, 2, 2});
  u32x4 mixed = __builtin_shufflevector(x, y, 4, 6, 0, 2);
  u32x4 seen = mixed;
  return seen[1];
}
static const uint64_t vector_rules_39838201_inputs[] = {
    0xf70de137b5a16183, 24, 2,
    0x57d9e90a9dee0a8a, 51, 0xffffffff80000002,
    0x9f63289bc1eab69d, 165, 0x3fffffff,
    0x5adaea375f2d9189, 100, 65535,
    0x57a3c1ed954430e6, 162, 0x1fffffff,
    0xd6157504ea91308e, 119, 6,
    0x5dfbb4ec0a96468c, 4, 0x7fffffff,
    0x338e8131347cb0d5, 39, 3,
    0x77357c34e9c50b2, 133, 0x7fffffff,
    0xbc1bab6fe3d51ef5, 7, 65536,
    0x7c43cc6c87586242, 190, 0x3fffffff,
    0x5177178a95a73ced, 199, 0x7ffffffe,
};
static const uint64_t vector_rules_39838201_palette[] = {0x1fffffff, 0xfffffff80000001, 0x7fffffff, 0xfffffff80000001, 3, 0x7fffffff, 0x20000000, 0x7fffffff};
static const struct Array vector_rules_39838201_arrays[] = {{a8_u32, 8, U32, 'a'}, {b8_u32, 8, U32, 'b'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_a_shuffle.
NOINLINE double vector_rules_53677379(int32_t n) {
  u32x4 x = LOAD(u32x4, a8_u32) & ((u32x4){0x3fffffff, 0x3fffffff, 0x3fffffff, 0x3fffffff});
  u32x4 y = LOAD(u32x4, b8_u32) >> ((u32x4){2, 2, 2, 2});
  u32x4 mixed = __builtin_shufflevector(x, y, 5, 5, 1, 1);
  u64x2 seen = (u64x2)mixed;
  return seen[1];
}
static const uint64_t vector_rules_53677379_inputs[] = {
    0x28bae8e6e570a10f, 129, 0xffffffff80000000,
    0x164c93574fbdd5b4, 101, 0xfffffffff0000000,
    0x1f3fc0803da9cb45, 104, 0x40000000,
    0x3c150234c3dc8377, 220, 4096,
    0x5e680236850e10e4, 80, 0x40000000,
    0x3ed9e306c4479a00, 152, 0x7fffffff,
    0x72deb3ab2abdcc58, 79, 4095,
    0x1f3fc0803da9cb45, 104, 4096,
    0xeb6b11f0789eb352, 70, 0x25950467,
    0x3ed9e306c4479a00, 8, 0x40000000,
    0xee798cf1e431b4f5, 122, 0xfffffff,
    0xe66a5c3ecb2e0ccd, 13, 6,
};
static const uint64_t vector_rules_53677379_palette[] = {5, 6, 0xfffffffff0000000, 1, 3, 1, 0, 0xffffffff};
static const struct Array vector_rules_53677379_arrays[] = {{a8_u32, 8, U32, 'a'}, {b8_u32, 8, U32, 'b'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_an_operation.
NOINLINE int64_t vector_rules_43307353(uint16_t x) {
  u16x8 v = LOAD(u16x8, a16_u16);
  u16x8 w = v + ((u16x8){3, 200});
  return w[1];
}
static const uint64_t vector_rules_43307353_inputs[] = {
    0x20796e4d1df24540, 166, 12,
    0xa660dd8bf69e20e4, 169, 65534,
    0xf584065acec99ec, 18, 599,
    0x608433a5ae0b29f6, 0, 1,
    0x35c51ffaa425af64, 192, 0,
    0x43c61bd146da1eda, 200, 40000,
    0xf212cfd94a3e97dd, 5, 65533,
    0x4960ec4fb46444df, 131, 1,
    0xd9c025f34705f017, 187, 200,
    0x2ee4014e1da3ae23, 170, 2,
    0xd9c025f34705f017, 187, 32767,
    0x65614e19442b4788, 118, 599,
};
static const uint64_t vector_rules_43307353_palette[] = {39999, -13, 65534, 40000, 11, 66, 200, 17023};
static const struct Array vector_rules_43307353_arrays[] = {{a16_u16, 16, U16, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_an_operation.
NOINLINE int64_t vector_rules_49486934(uint8_t x) {
  u8x16 v = LOAD(u8x16, a16_u8);
  u64x2 w = (u64x2)(v - ((u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}));
  return w[0];
}
static const uint64_t vector_rules_49486934_inputs[] = {
    ENDIAN(0xfd0a44c7ea92997e, 0x1beb638a2873b85f), 197, 4,
    ENDIAN(0xc95f5e2ed37884a2, 0xc82a92fa0843baa2), 70, 127,
    0xb512431e24e53f2f, 44, 252,
    ENDIAN(0x583a376a6eb8426e, 0xaf50d60dbc16361a), 150, 5,
    0x15b78df26c1b5c0, 134, 4,
    ENDIAN(0xd8a478d71a2cb98b, 0xe7c7787a771d968b), 217, 128,
    ENDIAN(0x8778edf326eecac9, 0x2126f32413e9002e), 136, 1,
    ENDIAN(0x91b026287a62d1db, 0x90798a8e15ff07db), 64, 253,
    ENDIAN(0x975fbb31a7757b44, 0xb431d7e6d558a944), 110, 2,
    ENDIAN(0xc532f1a49ccafa84, 0x8fcd556fd36541ba), 130, 2,
    ENDIAN(0xfc5273a62d97de2b, 0x97703da60fcddd90), 58, 4,
    0xb928faf45c3bd958, 182, 45,
};
static const uint64_t vector_rules_49486934_palette[] = {2, 3, 241, 0, 254, 127, 3, 2};
static const struct Array vector_rules_49486934_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_an_operation.
NOINLINE int64_t vector_rules_6887367(uint8_t x) {
  u8x16 v = LOAD(u8x16, a16_u8);
  i8x16 w = (i8x16)(v - ((u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}));
  return w[4];
}
static const uint64_t vector_rules_6887367_inputs[] = {
    0x5a4863e74792f69d, 197, 4,
    0xfa5788636a2a852f, 44, 252,
    0xebd8b9ea8c5eb98b, 217, 128,
    0x73c0aa5a803e3ff, 136, 1,
    0x7b4bd83fe491ea9b, 104, 3,
    0x11dfac7752932ba2, 70, 127,
    0x15b78df26c1b5c0, 134, 4,
    0xa623c9f599676d72, 110, 2,
    0xfd19be2613997747, 64, 253,
    0xceac1d2f9810a4b7, 150, 5,
    0xc9ccc175a333def0, 130, 2,
    0x40fcb5e14e128b97, 58, 4,
};
static const uint64_t vector_rules_6887367_palette[] = {2, 3, 241, 0, 254, 127, 3, 2};
static const struct Array vector_rules_6887367_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_an_operation.
NOINLINE int64_t vector_rules_84400064(uint8_t x) {
  u8x16 v = LOAD(u8x16, a16_u8);
  u16x8 w = (u16x8)(v - ((u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}));
  return w[4];
}
static const uint64_t vector_rules_84400064_inputs[] = {
    ENDIAN(0x5a4863e747b1999d, 0x5a4863e747b1d75f), 197, 4,
    0xfa5788636a2b3f2f, 44, 252,
    ENDIAN(0xceac1d2f98110480, 0xceac1d2f982e91d5), 150, 5,
    ENDIAN(0xaa54b00159b0f181, 0xaa54b00159afbcb7), 226, 128,
    ENDIAN(0x11dfac7752a385d8, 0x11dfac7752a72436), 70, 127,
    ENDIAN(0x73c0aa5a804fc35, 0x73c0aa5a80765c9), 136, 1,
    0x7b4bd83fe491ea9b, 104, 3,
    ENDIAN(0xfd19be26139cd8db, 0xfd19be26139b09ac), 64, 253,
    ENDIAN(0x15b78df26e0a5c4, 0x15b78df26d0b9c0), 134, 4,
    0xa623c9f599847b44, 110, 2,
    ENDIAN(0xc9ccc175a337ddf0, 0xc9ccc175a3360ec1), 130, 2,
    0x40fcb5e14e13de2b, 58, 4,
};
static const uint64_t vector_rules_84400064_palette[] = {2, 3, 241, 0, 254, 127, 3, 2};
static const struct Array vector_rules_84400064_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lane_of_an_operation.
NOINLINE int64_t vector_rules_87337679(uint8_t x) {
  u8x16 v = LOAD(u8x16, a16_u8);
  u8x16 w = v - ((u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x});
  return w[4];
}
static const uint64_t vector_rules_87337679_inputs[] = {
    0x5a4863e74793159d, 197, 4,
    0xfa5788636a2a852f, 44, 252,
    0xebd8b9ea8c5ed88b, 217, 128,
    0x73c0aa5a803e3ff, 136, 1,
    0x7b4bd83fe491ea9b, 104, 3,
    0x11dfac7752934aa2, 70, 127,
    0x15b78df26c1d4c0, 134, 4,
    0xa623c9f599676d72, 110, 2,
    0xfd19be2613997747, 64, 253,
    0xceac1d2f9810c3b7, 150, 5,
    0xc9ccc175a333def0, 130, 2,
    0x40fcb5e14e128b97, 58, 4,
};
static const uint64_t vector_rules_87337679_palette[] = {2, 3, 241, 0, 254, 127, 3, 2};
static const struct Array vector_rules_87337679_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_against_a_limit.
NOINLINE int32_t vector_rules_28544115(int32_t n) {
  i16x8 bound = {(int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff, (int16_t)0x7fff};
  STORE(u8x16, o16_u8, (u8x16)((i16x8)(LOAD(i16x8, a16_i16) != bound)));
  return 0;
}
static const uint64_t vector_rules_28544115_inputs[] = {
    0x7152237b0deb5c9f, 96, 0x3fff0002,
    0x95116b0c0dd19904, 130, 0x3fff0000,
    0x7fea72dc9b27fac5, 169, -2,
    0xa3b4c8a4803d677f, 110, 8,
    0xf1f7df5ce9472c12, 165, 0x3fff0001,
    0xfe90324bccf9394f, 3, 0x3fff7fff,
    0x4629826a08bef8d6, 92, 1,
    0xccda1a815f9f4aae, 49, 0x3fff7ffe,
    0x2d6259206dd632ca, 34, 0x7fffffff,
    0x675676fee69241aa, 0, 0xffffffffd4a22f1b,
    0x28994d22adf3b7ca, 155, 0x7fffffff,
    0x4080ec129bfe56f3, 194, 0xffffffff80000000,
};
static const uint64_t vector_rules_28544115_palette[] = {1, 0x3fff7fff, 0x3fff0002, 0, 7, 1, 32767, 56};
static const struct Array vector_rules_28544115_arrays[] = {{a16_i16, 16, I16, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_against_a_limit.
NOINLINE int32_t vector_rules_74987465(int32_t n) {
  u64x2 bound = {0, 0};
  bound[1] = -1;
  STORE(u8x16, o16_u8, (u8x16)((i64x2)(LOAD(u64x2, a16_u64) > bound)));
  return 0;
}
static const uint64_t vector_rules_74987465_inputs[] = {
    0xc933cfa23ebdcbf0, 235, 0,
    0x92c65391e7db5e97, 40, 1,
    0xd0f8b62b108552fc, 152, 0xffffffff80000000,
    0xc1a42ad4e95a512d, 201, -1,
    0x2a00e768a84eeb9e, 55, -1,
    0x455be42acccce81e, 213, 8,
    0, 80, 4,
    0xe69fb1e78723dbba, 60, -1,
    0x84e411e897bdc188, 144, -1,
    0xe69fb1e78723dbba, 60, 0,
    0x1379a3a904a9eab6, 225, 0xffffffff80000001,
    0x455be42acccce81e, 213, 1,
};
static const uint64_t vector_rules_74987465_palette[] = {-1, 0x7ffffffe, 0x7fffffffffffffff, 0, 0, 0, -2, -1};
static const struct Array vector_rules_74987465_arrays[] = {{a16_u64, 16, U64, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_inserted.
NOINLINE int32_t vector_rules_7328169(uint16_t x, uint16_t y) {
  u16x8 w = LOAD(u16x8, a8_u16);
  u16x8 v = {x, x, x, x, x, x, x, x};
  v[6] = w[5];
  v[4] = x;
  STORE(u16x8, o8_u16, v);
  return 0;
}
static const uint64_t vector_rules_7328169_inputs[] = {
    0x8b685d98d8b11bf3, 68, 65535, 1,
    0x44eb1b5b20f02200, 140, 65534, 0,
    0xfbd68479a2d49ab7, 175, 32768, 1,
    0x7c9c41aac13b1073, 214, 9823, 0,
    0x33e140a87fe910be, 47, 4, 5,
    0xc96cd01f50ad83bb, 51, 1, 0,
    0xabc76ef3469de67f, 66, 0, 1,
    0x1974f1535fe9372a, 201, 65533, 32767,
    0x23644a0e9330dfbb, 235, 65535, 65534,
    0x5fa772be4391c05b, 89, 2, 2,
    0x4101b193d147e984, 157, 0, 65535,
    0xb05944030edc99ec, 149, 0, 9614,
};
static const uint64_t vector_rules_7328169_palette[] = {2, 1, 1, 0, 0, 0, 1, -2};
static const struct Array vector_rules_7328169_arrays[] = {{a8_u16, 8, U16, 'a'}, {o8_u16, 8, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_inserted.
NOINLINE int32_t vector_rules_79723326(uint16_t x, uint16_t y) {
  u16x8 w = LOAD(u16x8, a8_u16);
  u16x8 v = {0};
  v[5] = 0;
  v[0] = w[3];
  STORE(u16x8, o8_u16, v);
  return 0;
}
static const uint64_t vector_rules_79723326_inputs[] = {
    0xcb9e60d6360f14d2, 133, 32767, 0,
    0x7e913d9d1f1ccb7f, 197, 65534, 65533,
    0xb6a6b5834e53b02, 137, 0, 1,
    0x211283dd2f204c38, 87, 30975, 30976,
    0x5b31ed3fb8bc1f41, 142, 3299, 32767,
    0x9acd1c8d8bb3c7ff, 188, 65535, 0,
    0xd0c2aa5c12daa744, 46, 42326, 61445,
    0x68223706451757f2, 60, 4091, 61443,
    0x52ed4666efb347ff, 182, 0, 4092,
    0x3e8ee9f368680829, 21, 32767, 65535,
    0xcf415f13d7eeaf0f, 31, 32767, 32768,
    0xee97319e78577197, 131, 7, 32767,
};
static const uint64_t vector_rules_79723326_palette[] = {0, 0, 8839, 15183, 65534, 42686, 32767, -1};
static const struct Array vector_rules_79723326_arrays[] = {{a8_u16, 8, U16, 'a'}, {o8_u16, 8, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_of_a_conversion.
NOINLINE double vector_rules_81906528(int32_t n) {
  i64x4 v = __builtin_convertvector(LOAD(i32x4, a8_i32), i64x4);
  return v[0];
}
static const uint64_t vector_rules_81906528_inputs[] = {
    0x1c7565a6df008a63, 91, 0x4029a403,
    0xdd2a7431563c3cfa, 14, 32767,
    0x53d9e9b113152a00, 208, 7,
    0x9512b0562b163b59, 233, 0x7fffffff,
    0x8bbd37b3febae47c, 42, 32768,
    0xaba556088490c1bb, 53, 0xffffffff80000001,
    0xc18e65d4fee9721e, 153, 4,
    0x30f1a8ed31e65ce, 97, 32767,
    0xd28cc8c75033186, 111, 8,
    0xee5e291f78708, 155, 3,
    0x8f0a29e479310456, 43, 0xffffffff80000001,
    0xcf32410a43b61cb9, 218, 0xffffffffc2df47ac,
};
static const uint64_t vector_rules_81906528_palette[] = {32767, 32767, -32768, 32768, 0xffffffff80000000, 7, 32768, 32767};
static const struct Array vector_rules_81906528_arrays[] = {{a8_i32, 8, I32, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_of_a_load.
NOINLINE int32_t vector_rules_23756717(uint64_t *p, uint64_t x) {
  u64x8 v = LOAD(u64x8, p);
  o2_u64[0] = v[4];
  o2_u64[1] = v[3];
  return 0;
}
static const uint64_t vector_rules_23756717_inputs[] = {
    0xd2446f90726758f9, 139, 1, 0,
    0x3ce3080367ad2b4, 126, 0, -2,
    0, 92, 2, 0,
    0x3bf47b0ca0a454a7, 3, 3, 0x77b38d0902849818,
    0xa5cc2815642cb25c, 20, 0, -1,
    0xc162de14a772e3f8, 167, 2, -2,
    0x3c5af3bb8f65bfe7, 161, 0, -3,
    0x1d87959fa50e1a3f, 46, 0, 2,
    0x93142b48261fbfc3, 19, 0, -1,
    0xcde13be0316c44bb, 155, 1, 0,
    0x1519ca2efe103e6f, 144, 2, 2,
    0xd49830be2a79ffd7, 168, 0, 1,
};
static const uint64_t vector_rules_23756717_palette[] = {5, 3, -1, 2, 0x98eb482e1531d04a, 1, 9, 0};
static const struct Array vector_rules_23756717_arrays[] = {{a12_u64, 12, U64, 'a'}, {o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_of_a_load.
NOINLINE int32_t vector_rules_27982651(uint32_t *p, uint32_t x) {
  u32x8 v = LOAD(u32x8, p);
  o2_u32[0] = v[7];
  o2_u32[1] = v[5];
  return 0;
}
static const uint64_t vector_rules_27982651_inputs[] = {
    0xa3f80e81be25cfa, 5, 3, 0x80000000,
    0x2be301281ae4de26, 155, 1, 1,
    0xc009b2437dfde716, 163, 0, 1,
    0xeb258ead0014bc7b, 90, 0, 8,
    0x23200d1a80ba5993, 180, 0, 0x80000000,
    0x941363fa345641f9, 11, 1, 0xfffffffe,
    0x8625188c4de9a6d2, 56, 0, 3,
    0x6f316353a8835ff5, 139, 1, 2,
    0xa57db133267a77a4, 110, 0, 0x9d05b7da,
    0x42048c6f6985516, 3, 1, 0x80000000,
    0xe808697987e35b2d, 59, 1, 1,
    0x92117255a88e48ce, 176, 0, 1,
};
static const uint64_t vector_rules_27982651_palette[] = {0x80000000, 0x7fffffff, 0, -1, 3, 0x377730b1, 0xfffffffe, -3};
static const struct Array vector_rules_27982651_arrays[] = {{a12_u32, 12, U32, 'a'}, {o2_u32, 2, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_of_a_load.
NOINLINE int32_t vector_rules_5057582(uint64_t *p, uint64_t x) {
  u64x8 v = LOAD(u64x8, p);
  STORE(u64x8, a12_u64, ((u64x8){x, x, x, x, x, x, x, x}));
  o2_u64[0] = v[4];
  o2_u64[1] = v[3];
  return 0;
}
static const uint64_t vector_rules_5057582_inputs[] = {
    0x72761c99260e8c, 139, 1, 0,
    0x66036deb983b34b3, 126, 0, -2,
    0xb4b2ea70051cb7e5, 118, 3, 3,
    0x8427b39ee15f8c06, 3, 3, 0x77b38d0902849818,
    0xa8e46572e47dcd22, 184, 0, 0x8000000000000000,
    0x4b079962cbed986f, 161, 0, -3,
    0x94fe71961cdeb998, 19, 0, -1,
    0x40596cbfebb24965, 168, 0, 1,
    0x7356d4f8def761b2, 167, 2, -2,
    0x5cb79dea3e1525dc, 46, 0, 2,
    0xcc1365708472eac3, 155, 1, 0,
    0x9be85386ef6d6a85, 144, 2, 2,
};
static const uint64_t vector_rules_5057582_palette[] = {5, 3, -1, 2, 0x98eb482e1531d04a, 1, 9, 0};
static const struct Array vector_rules_5057582_arrays[] = {{a12_u64, 12, U64, 'a'}, {o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_of_a_load.
NOINLINE int32_t vector_rules_74369559(uint64_t *p, uint64_t x) {
  u64x8 v = LOAD(u64x8, p);
  a12_u64[3] = x;
  o2_u64[0] = v[4];
  o2_u64[1] = v[3];
  return 0;
}
static const uint64_t vector_rules_74369559_inputs[] = {
    0xfaaf00ac4fd4fe65, 65, 3, 7,
    0x6fa705c679802b87, 220, 0, 0,
    0xfeb3b45dbec6a1c9, 101, 1, 2,
    0x7262995de3d20f2b, 168, 2, -2,
    0xda9f45a09157a1c8, 217, 1, -1,
    0xf1ea11d1fe8452f, 37, 2, 0xb3cda6a22fedefb1,
    0x11388e2f80000000, 2, 2, 0x8000000000000000,
    0x5a7961ccef4fa8f2, 4, 3, 1,
    0x90974a7395343fc, 29, 3, 2,
    0x5770a6fe99d713ed, 25, 0, 0xc3856341e49a7924,
    0x59c1ad2894a0e87b, 180, 2, -1,
    0xb8095eb3ac0456ec, 45, 2, 0,
};
static const uint64_t vector_rules_74369559_palette[] = {-1, -1, 0x7fffffffffffffff, 0x38f7499d3e5aa8a9, -1, 1, -2, -3};
static const struct Array vector_rules_74369559_arrays[] = {{a12_u64, 12, U64, 'a'}, {o2_u64, 2, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch lanes_summed.
NOINLINE float vector_rules_54422156(int32_t n) {
  floatx4 v = LOAD(floatx4, a4_float);
  floatx4 half = v + __builtin_shufflevector(v, v, 2, 3, 0, 1);
  float t = half[0] + half[1];
  return t;
}
static const uint64_t vector_rules_54422156_inputs[] = {
    0x2a93b527bf900000, 173, 0x2000001,
    0xf2098d3378b00000, 225, 5,
    0x396306e2d6100000, 153, 0x2000001,
    0xc101831404b00000, 9, 0,
    0xfe27088316780000, 51, 0x2000000,
    0x56ced3efe7700000, 169, 0xffffffff80000000,
    0x52b4f6fcfa094000, 132, 0xffffffff80000000,
    0xddc4266239930000, 52, 7,
    0xde2e4e9f0c400000, 110, 0x7ffffffe,
    0x9e880580ca480000, 87, 0x2000000,
    0xd6c64e8bd3c8000, 84, 0x2000001,
    0x460755a2bf580000, 237, 0x2000001,
};
static const uint64_t vector_rules_54422156_palette[] = {0x2000000, 8, 0x7fffffff, 9, -1, 0x2000000, 6, 0x1ffffff};
static const struct Array vector_rules_54422156_arrays[] = {{a4_float, 4, FLOAT, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_summed.
NOINLINE uint16_t vector_rules_57374339(int32_t n) {
  u16x4 v = LOAD(u16x4, a4_u16);
  u16x4 half = v + __builtin_shufflevector(v, v, 2, 3, 0, 1);
  return half[0] + half[2];
}
static const uint64_t vector_rules_57374339_inputs[] = {
    0x98c4b996464b7f3, 57, 4096,
    0, 8, 4096,
    0x61e95485158ce2dc, 121, 0xffffffff80000001,
    0xbdc4016cc5ab0f2e, 183, 4096,
    0x97b547693e26e570, 85, 4096,
    0x8a149aeab5af0b26, 197, 4096,
    0xe3659394d95fbb42, 97, 2,
    0x83a30f59407ccf1, 216, 0,
    0xe2f7e5146ce72b9b, 154, 0xffffffffa8964d09,
    0xd1798adff74b894b, 40, 4096,
    0xd562ad3728cbac4a, 179, 9,
    0x8cbfaba022634e89, 138, 4096,
};
static const uint64_t vector_rules_57374339_palette[] = {4096, 0, 4096, 4, 4095, 0xffffffff80000001, 4097, 4095};
static const struct Array vector_rules_57374339_arrays[] = {{a4_u16, 4, U16, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_summed.
NOINLINE uint64_t vector_rules_68744118(int32_t n) {
  u64x4 v = LOAD(u64x4, a4_u64);
  u64x4 half = v + __builtin_shufflevector(v, v, 2, 2, 0, 1);
  return v[0] + v[1] + v[2] + v[3];
}
static const uint64_t vector_rules_68744118_inputs[] = {
    0x1218ab0ccf39118e, 205, 0xffffffff85ac00bf,
    0x1e4d42a910714c20, 45, -16380,
    0x45e4c27bfcc5ea78, 51, 4,
    0x1a2b04c502a5ca32, 125, -16380,
    0x67cb4ad1ce5eb7f9, 85, 0x7fffffff,
    0xe424e7a62180b74d, 117, 16381,
    0xe707a230ffffff84, 32, 1,
    0x8a149aeab5af0aaa, 197, 0x1f476753,
    0x31bc1ef54cdfb50f, 145, 0x1801c560,
    0x710ea33484f9039e, 47, 16381,
    0x458413f3bbc66cee, 113, 0,
    0x3364727f124445d4, 5, 16380,
};
static const uint64_t vector_rules_68744118_palette[] = {16380, 0x267999b4fc54d376, 6, 0xe9b28ea42dfee401, 0x9524a74a, 0x7fffffffffffffff, 0xffffffff80000001, -2};
static const struct Array vector_rules_68744118_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch lanes_summed.
NOINLINE uint64_t vector_rules_75898297(int32_t n) {
  u64x4 v = LOAD(u64x4, a4_u64);
  u64x4 half = v + __builtin_shufflevector(v, v, 2, 3, 0, 1);
  return half[0] + half[1];
}
static const uint64_t vector_rules_75898297_inputs[] = {
    0x1731ee6deab34d62, 153, 0xffffffff80000000,
    0x4679e95ff4c44351, 62, 0x2f2f8db5,
    0x3daaebacc5d7569e, 190, 0x7ffffffe,
    0xec4d7010de9bdb9f, 150, 0xffffffff80000000,
    0x10e1c7fd7c0b75dc, 105, 0x7fffffff,
    0x1a2b04c502a5ca32, 125, 0xffffffff90b353e8,
    0x5024082906e3f61c, 72, 0xffffffff90b353e8,
    0x9b44d1a509116ad0, 142, 4,
    0xab59309b9189d157, 123, 0xffffffff90b353e8,
    0x48b31be37dde6fce, 83, 2,
    0x86b050fe31f0baa6, 8, 0xffffffff90b353e8,
    0x2e669556ce0f4462, 230, 0xffffffff9ad89755,
};
static const uint64_t vector_rules_75898297_palette[] = {0x2ccb77e4, -2, 0x909e407190b353e8, 0x7ffffffe, 0x7fffffff, 0xed8269e7, 0xffffffff80000000, 0x6f61bf8e6f4cac18};
static const struct Array vector_rules_75898297_arrays[] = {{a4_u64, 4, U64, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch pair_from_converted_lanes.
NOINLINE int32_t vector_rules_10983115(int32_t n) {
  u32x8 v = LOAD(u32x8, a32_u32);
  STORE(floatx2, o2_float, ((floatx2){v[0], v[1]}));
  return 0;
}
static const uint64_t vector_rules_10983115_inputs[] = {
    0x3896dfc35a2d2992, 74, 0x7fffffff,
    0xbbe0341cb000be68, 196, 127,
    0x6d18124691d817fe, 51, 0,
    0x458fdd8226e385a5, 53, 1,
    0x9ea15cf4b95ebcd8, 153, 128,
    0x2f8c357063999787, 21, 1,
    0xa19f5ffdc608cdb7, 64, 129,
    0x7d37c6af264d7bd0, 114, 0,
    0xb11b765e31a21e57, 195, 2,
    0x8c686cc5499514dc, 95, 128,
    0x8c686cc5499514dc, 95, -127,
    0xbe5717904a274cd5, 162, 129,
};
static const uint64_t vector_rules_10983115_palette[] = {3, 0x7fffffff, 0, 0x4820b319, 0x7fffffff, 128, 128, 8};
static const struct Array vector_rules_10983115_arrays[] = {{a32_u32, 32, U32, 'a'}, {o2_float, 2, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch pair_from_converted_lanes.
NOINLINE int32_t vector_rules_15023463(int32_t n) {
  floatx8 v = LOAD(floatx8, a32_float);
  STORE(doublex2, o2_double, ((doublex2){v[2], v[3]}));
  return 0;
}
static const uint64_t vector_rules_15023463_inputs[] = {
    0xf31e21596a0f0000, 0, 41,
    0x6f96b27b7e230000, 130, -1,
    0x9b9fd1cdbe280000, 221, -1,
    0x29ae8b84a9a38000, 172, -1,
    0xc9c864fd1b580000, 189, 2,
    0x3972aa369a3c0000, 64, 0x7ffffffe,
    0xf339c0ad0e218000, 97, 0x7ffffffe,
    0xa707145c3b780000, 141, 0x7ffffffe,
    0x6db072bcf6778000, 10, 42,
    0xa8b938d2d89e0000, 82, 4,
    0xa014cf696d378000, 118, 0xffffffffb2b938ba,
    0x9656be52ac760000, 132, -1,
};
static const uint64_t vector_rules_15023463_palette[] = {42, 0, -1, 41, -1, 0x80000000, 2, 40};
static const struct Array vector_rules_15023463_arrays[] = {{a32_float, 32, FLOAT, 'a'}, {o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch pair_from_converted_lanes.
NOINLINE int32_t vector_rules_20566738(int32_t n) {
  floatx8 v = LOAD(floatx8, a32_float);
  STORE(doublex2, o2_double, ((doublex2){v[1], v[2]}));
  return 0;
}
static const uint64_t vector_rules_20566738_inputs[] = {
    0xeb734d84278d0000, 0, 41,
    0x3369b0ce38d50000, 64, 0x7ffffffe,
    0x34169ad0fca80000, 189, 2,
    0x24d55f8552ca0000, 172, -1,
    0x862eeb5144208000, 130, -1,
    0xac5cc3f0c2280000, 221, -1,
    0x849412d561d08000, 97, 0x7ffffffe,
    0xd1f0e0b4a1400000, 141, 0x7ffffffe,
    0x61603291ee730000, 10, 42,
    0x31465867e8868000, 82, 4,
    0x9811e3105ba18000, 118, 0xffffffffb2b938ba,
    0x5ff129af30cf8000, 132, -1,
};
static const uint64_t vector_rules_20566738_palette[] = {42, 0, -1, 41, -1, 0x80000000, 2, 40};
static const struct Array vector_rules_20566738_arrays[] = {{a32_float, 32, FLOAT, 'a'}, {o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch pair_from_converted_lanes.
NOINLINE int32_t vector_rules_31991005(int32_t n) {
  floatx8 v = LOAD(floatx8, a32_float);
  STORE(doublex2, o2_double, ((doublex2){v[0], v[1]}));
  return 0;
}
static const uint64_t vector_rules_31991005_inputs[] = {
    0x9f4fcf1277178000, 0, 41,
    0x1d97ae876c4d0000, 64, 0x7ffffffe,
    0xb6149c8230a38000, 130, -1,
    0x7eef7fe70c000000, 189, 2,
    0xaead92ad5cd80000, 221, -1,
    0x7722c91a7e310000, 97, 0x7ffffffe,
    0x5781f2fd65080000, 141, 0x7ffffffe,
    0x47a0d35bf9290000, 172, -1,
    0xd7c09ecb45648000, 10, 42,
    0x87213dc936250000, 82, 4,
    0x5e13ee6aa9ac0000, 118, 0xffffffffb2b938ba,
    0x3940f8d943634000, 132, -1,
};
static const uint64_t vector_rules_31991005_palette[] = {42, 0, -1, 41, -1, 0x80000000, 2, 40};
static const struct Array vector_rules_31991005_arrays[] = {{a32_float, 32, FLOAT, 'a'}, {o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch pair_from_converted_lanes.
NOINLINE int32_t vector_rules_396563(int32_t n) {
  floatx8 v = LOAD(floatx8, a32_float);
  STORE(doublex2, o2_double, ((doublex2){v[1], v[0]}));
  return 0;
}
static const uint64_t vector_rules_396563_inputs[] = {
    0x10a2af6cce958000, 0, 41,
    0x81bad1f804650000, 64, 0x7ffffffe,
    0xbd8bb0ade1ce8000, 130, -1,
    0xdb3f2b65e2700000, 189, 2,
    0xa29049f536980000, 221, -1,
    0x3bdf68d051510000, 97, 0x7ffffffe,
    0xb3d19e7c3b780000, 141, 0x7ffffffe,
    0x47a0d35bf9290000, 172, -1,
    0xd8d312fcde8a8000, 10, 42,
    0xab5acc632c480000, 82, 4,
    0xc676c972277d0000, 118, 0xffffffffb2b938ba,
    0x25888341e298c000, 132, -1,
};
static const uint64_t vector_rules_396563_palette[] = {42, 0, -1, 41, -1, 0x80000000, 2, 40};
static const struct Array vector_rules_396563_arrays[] = {{a32_float, 32, FLOAT, 'a'}, {o2_double, 2, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch pair_shuffled.
NOINLINE int32_t vector_rules_43742575(int64_t x, int64_t y) {
  i64x2 v = LOAD(i64x2, a2_i64);
  i64x2 one = {5, 9};
  i64x2 other = v;
  i64x2 mixed = __builtin_shufflevector(one, other, 1, 1);
  STORE(i64x2, o2_i64, mixed);
  return 0;
}
static const uint64_t vector_rules_43742575_inputs[] = {
    0xe7c9d64b19c249c0, 179, 0x7fffffffffffffff, 0x93acee39c1205b12,
    0x239536b7d48fba51, 210, 0, 1,
    0x6f933fdc5dca700f, 178, 8, 6,
    0x8963c7f41f3bc440, 200, 0x7fffffffffffffff, -5,
    0x64176caa2f1be34e, 77, 44, 9,
    0x846969cbfd00fbce, 169, -45, 0,
    0x234d718b2455bf99, 62, 0, -1,
    0xee0520c317e85ca7, 209, 1, -2,
    0x8bab9b5a3afb8480, 80, 3, 0x7ffffffffffffffe,
    0x630e2dc05f5cddb5, 225, 8, 0,
    0xd2dc48d575c72d89, 154, -9, 1,
    0x86332244a95f1e69, 222, 3, 1,
};
static const uint64_t vector_rules_43742575_palette[] = {0x8000000000000000, 10, 0x3d8792c31ca434d9, -1, 5, 0x56e7a2783fb07fc, 5, 3};
static const struct Array vector_rules_43742575_arrays[] = {{a2_i64, 2, I64, 'a'}, {o2_i64, 2, I64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch product_with_constant_lanes.
NOINLINE int32_t vector_rules_58596647(int32_t n) {
  u16x8 by = {7, 7, 7, 7, 7, 7, 7, 7};
  by[0] = 3;
  STORE(u16x8, o32_u16, LOAD(u16x8, a32_u16) * ((u16x8){3}));
  return 0;
}
static const uint64_t vector_rules_58596647_inputs[] = {
    0x11dece494f2c55b3, 118, 128,
    0xca567eeeb902fe12, 47, 1,
    0x614ed053ec08cb11, 182, 0xffffffffc9cb188b,
    0x92972adfdd22aba1, 101, 21,
    0xab3a989f10f11f6, 12, 8,
    0x226a06863eadadd9, 113, 6,
    0xe46149e7329fff5c, 121, 3,
    0xc5dbc6f6880cebfb, 50, 0,
    0xb342ad19d1f11234, 96, 1,
    0x3edfac57a9478d0d, 10, 128,
    0xb63b3d7685e01d52, 135, 7,
    0x382cd44c59a4a77b, 152, 2,
};
static const uint64_t vector_rules_58596647_palette[] = {23898, 3, 0, 65535, -3, 65535, 129, 21};
static const struct Array vector_rules_58596647_arrays[] = {{a32_u16, 32, U16, 'a'}, {o32_u16, 32, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch product_with_constant_lanes.
NOINLINE int32_t vector_rules_98999837(int32_t n) {
  u32x4 by = {1, 1, 1, 1};
  STORE(u32x4, o32_u32, LOAD(u32x4, a32_u32) * ((u32x4){3, 5}));
  return 0;
}
static const uint64_t vector_rules_98999837_inputs[] = {
    0xb25368949364bf75, 1, 0x65db6ef2,
    0x1f163d91c7d792fd, 64, 0xffffffffd710bf42,
    0xc058374c65a7caae, 197, -8,
    0xdbf79d04d5263f7, 157, 0x7ffffffe,
    0xb5f06a76646e7ad7, 69, 0xffffffff80000000,
    0xb6e31ae0e5e3186a, 25, 2,
    0x24c67e4bf633b4e0, 179, 1,
    0x58f7aaf31ce2a836, 193, 0x7fffffff,
    0x960dfc37d0071bec, 110, -1,
    0x37e14916b71465e1, 105, 0xffffffff80000000,
    0x6626902415cffd6d, 201, 9,
    0x1b6264203e6b4cbb, 3, 0x7fffffff,
};
static const uint64_t vector_rules_98999837_palette[] = {1, 3, 0xd911d5ac, 0, 0xfffffffe, 0x7fffffff, 7, 0x3709cfc1};
static const struct Array vector_rules_98999837_arrays[] = {{a32_u32, 32, U32, 'a'}, {o32_u32, 32, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch product_with_zeros_and_ones.
NOINLINE int32_t vector_rules_13482738(double x, double y) {
  STORE(doublex4, o4_double, ((doublex4){x, y, -y, y}) * ((doublex4){0, 1, 1, 2}));
  return 0;
}
static double vector_rules_13482738_argument0[] = {1.0, -1.5, 0.0, (double)-INFINITY, -0x1be9486b09ebcbp-59, 0x1fffffffffffffp-52, (double)NAN, -0.0, -2.5, -1.0, -0x1p-1074, -0x1be9486b09ebcbp-59};
static double vector_rules_13482738_argument1[] = {0x1p-1074, -3.0, -0.0, 0.0, (double)INFINITY, (double)NAN, -0.0, -0.0, 0x16666666666667p-53, 2.0, 1.0, 2.0};
static const uint64_t vector_rules_13482738_inputs[] = {
    0xd090378c70932d1c, 28, 0, 0,
    0x73277d3df8980000, 70, 1, 1,
    0x5286ae9f00000000, 28, 2, 2,
    0x1433820b787d8879, 221, 3, 3,
    0xd897b18f4db00000, 37, 4, 4,
    0xeea0758439733325, 137, 5, 5,
    0x1c8745b6f87d8879, 229, 6, 6,
    0xcec572db80000000, 7, 7, 7,
    0x58687bd348633325, 229, 8, 8,
    0x2589edf8df700000, 7, 9, 9,
    0x9af656c5ad200000, 221, 10, 10,
    0x2589edf8df700000, 37, 11, 11,
};
static const uint64_t vector_rules_13482738_palette[] = {-2, 1, 0xffffffff80000000, 0x7fffffff, 1, 254, 255, -1};
static const struct Array vector_rules_13482738_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch product_with_zeros_and_ones.
NOINLINE int32_t vector_rules_61383624(double x, double y) {
  STORE(doublex4, o4_double, ((doublex4){x, y, -x, y}) * ((doublex4){0, 1, 0, 0}));
  return 0;
}
static double vector_rules_61383624_argument0[] = {1.0, -1.0, -0.0, (double)NAN, (double)INFINITY, 0.0, (double)-INFINITY, 1.0, -0.0, -2.0, -0x10000000000001p-52, 0x1fffffffffffffp-590};
static double vector_rules_61383624_argument1[] = {0x1p-537, -0.0, (double)-INFINITY, -0x10000000000001p12, -0.0, -1.0, -0x10000000000001p-52, 0.0, (double)NAN, 1.0, -0x10000000000001p12, 1.5};
static const uint64_t vector_rules_61383624_inputs[] = {
    0x9c2df59b0ca00000, 173, 0, 0,
    0xcec572db80000000, 20, 1, 1,
    0x503a1fc202aff9f7, 20, 2, 2,
    0xe8ef13af2260c1a7, 161, 3, 3,
    0x7389c528ce35e60, 173, 4, 4,
    0xa686138e0b900000, 189, 5, 5,
    0x7d375e220660c1a7, 189, 6, 6,
    0x4a32eaf380000000, 173, 7, 7,
    0x802de325250d5d3e, 167, 8, 8,
    0x860b3e380b900000, 142, 9, 9,
    0xb07bea38157d6347, 161, 10, 10,
    0xacd6d45a25c80000, 51, 11, 11,
};
static const uint64_t vector_rules_61383624_palette[] = {-7, 1, 5, 0x389fc406, 3, 0x80000000, 0xae7ae492, 0x80000000};
static const struct Array vector_rules_61383624_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch real_lanes_compared.
NOINLINE int32_t vector_rules_2004033(float x, float y) {
  floatx4 v = {x, y, 1, x};
  floatx4 w = {y, x, y, 0};
  STORE(i32x4, o32_u8, (i32x4)(v <= w));
  return 0;
}
static float vector_rules_2004033_argument0[] = {0x9fffffp-22f, 0.0f, INFINITY, -0.0f, NAN, -128.0f, INFINITY, 9.0f, 0x1p-76f, 0x1p-149f, 0x1p-74f, -0x1p-149f};
static float vector_rules_2004033_argument1[] = {1.0f, -1.5f, -0.0f, 0.0f, -INFINITY, 0x1p-126f, INFINITY, NAN, 0.500244140625f, 0x1p-75f, 0xaaaaabp-26f, 4194305.5f};
static const uint64_t vector_rules_2004033_inputs[] = {
    0x7cb33933c75bd04e, 181, 0, 0,
    0x40a549f75805a804, 120, 1, 1,
    0xf601d436d9d063a8, 181, 2, 2,
    0x3748de763d98743c, 63, 3, 3,
    0x9ee8a659c6724ed5, 219, 4, 4,
    0xfb9030ff75a179f6, 96, 5, 5,
    0xf794709f5172046a, 96, 6, 6,
    0x823b2d1f022cc6ec, 217, 7, 7,
    0x811fd53b9f64e5be, 63, 8, 8,
    0x875435ef853d3137, 219, 9, 9,
    0xfb9ffe41c745dfba, 72, 10, 10,
    0xc7521cf75feca72e, 81, 11, 11,
};
static const uint64_t vector_rules_2004033_palette[] = {128, 1, 0, -1, 60, 248, 248, 1};
static const struct Array vector_rules_2004033_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch real_lanes_compared.
NOINLINE int32_t vector_rules_53411671(double x, double y) {
  doublex4 v = {x, y, 1, x};
  doublex4 w = v;
  STORE(i64x4, o32_u8, ~((i64x4)(v < w)));
  return 0;
}
static double vector_rules_53411671_argument0[] = {-1.5, 0x15555555555555p-54, 0.0, -0.0, (double)INFINITY, (double)-INFINITY, 0.0, -0x15555555555555p-54, 0x13bfd21e1167e7p-60, 0xffffffp105, 255.0, -0x15555555555555p-54};
static double vector_rules_53411671_argument1[] = {10.0, -1.0, -0.0, 0.0, (double)-INFINITY, -0.0, (double)NAN, 1.0, 0x5555555555555p-52, 0x1fffffffffffffp-52, 0x1p512, 2.5};
static const uint64_t vector_rules_53411671_inputs[] = {
    0x240d2a9b34264384, 179, 0, 0,
    0x240d2a9b34264384, 169, 1, 1,
    0x240d2a9b34264384, 179, 2, 2,
    0x240d2a9b34264384, 179, 3, 3,
    0x240d2a9b34264384, 158, 4, 4,
    0x240d2a9b34264384, 176, 5, 5,
    0x240d2a9b34264384, 222, 6, 6,
    0x240d2a9b34264384, 239, 7, 7,
    0x240d2a9b34264384, 176, 8, 8,
    0x240d2a9b34264384, 56, 9, 9,
    0x240d2a9b34264384, 210, 10, 10,
    0x240d2a9b34264384, 158, 11, 11,
};
static const uint64_t vector_rules_53411671_palette[] = {127, 128, 1, -2, 1, 254, 0, 255};
static const struct Array vector_rules_53411671_arrays[] = {{o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch real_lanes_with_constants.
NOINLINE int32_t vector_rules_12730532(float x, float y) {
  floatx4 v = {x, y, y, x};
  floatx4 by = {0.0f, 0.0f, 0.0f, -0.0f};
  STORE(floatx4, o4_float, v - by);
  return 0;
}
static float vector_rules_12730532_argument0[] = {33554436.0f, -128.0f, INFINITY, 0.0f, -INFINITY, NAN, -0x800001p41f, -0.0f, INFINITY, -0x800001p41f, -3.0f, 3.0f};
static float vector_rules_12730532_argument1[] = {-0.5f, 0x7fffffp105f, -0.0f, 0.0f, -INFINITY, 0x1p63f, NAN, 0.0f, INFINITY, 1.0f, 10.0f, 1000.0f};
static const uint64_t vector_rules_12730532_inputs[] = {
    0xdaf09da902400000, 9, 0, 0,
    0x98a5367444ccc6d2, 236, 1, 1,
    0xf2d63f6d9000000, 9, 2, 2,
    0, 236, 3, 3,
    0xae4d9c9246200000, 236, 4, 4,
    0x44ab3ef5c1dd8270, 227, 5, 5,
    0xd980ecc31b53392e, 118, 6, 6,
    0x7c3ec43c80000000, 199, 7, 7,
    0x95553ec346200000, 102, 8, 8,
    0x6959f76b86200000, 118, 9, 9,
    0xbb56c0bf9df80000, 199, 10, 10,
    0x3844d8e5527d8000, 102, 11, 11,
};
static const uint64_t vector_rules_12730532_palette[] = {7, 1, 0xffffffff80000001, 9, 7, 0x7fffffff, 9, 7};
static const struct Array vector_rules_12730532_arrays[] = {{o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch real_lanes_with_constants.
NOINLINE int32_t vector_rules_86811550(double x, double y) {
  doublex4 v = {x, y, y, x};
  doublex4 by = {0.0f, 0.0f, 0.0f, 0.0f};
  STORE(doublex4, o4_double, v - by);
  return 0;
}
static double vector_rules_86811550_argument0[] = {16777216.0, -2.0, (double)NAN, 0.0, -0.0, 16777216.0, (double)-INFINITY, 3.0, 0.5, -0x1ffffff0000001p-29, 3.0, -2.5};
static double vector_rules_86811550_argument1[] = {-0.0, 3.0, -1.0, 0.0, 2.0, (double)NAN, -0.0, (double)INFINITY, -0x1p-537, 0x1p-1074, 1.0, -0x1p-1074};
static const uint64_t vector_rules_86811550_inputs[] = {
    0xce4d6f9e81000000, 110, 0, 0,
    0xa13702b949700000, 122, 1, 1,
    0x9a3b3db9cbd8270, 54, 2, 2,
    0, 110, 3, 3,
    0xb8638f8380000000, 222, 4, 4,
    0x640771770353392e, 110, 5, 5,
    0x66fc252ed9000000, 222, 6, 6,
    0xf81e54eb80a00000, 56, 7, 7,
    0x29d1a96b87400000, 230, 8, 8,
    0x25f53a86a418344e, 24, 9, 9,
    0x978986a000a00000, 56, 10, 10,
    0x5e361b508c13392e, 150, 11, 11,
};
static const uint64_t vector_rules_86811550_palette[] = {1, 0x8000000000000001, 0x100000000, 0xc58ddf508d1dde27, 0, 0xffffffff00000001, 0x838b8d6fd10d5889, 0};
static const struct Array vector_rules_86811550_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch reinterpreted_arithmetic.
NOINLINE int32_t vector_rules_22230594(int32_t n) {
  u64x2 x = LOAD(u64x2, a16_u8);
  u64x2 y = LOAD(u64x2, b16_u8);
  u64x2 made = x + ((u64x2){3, 3});
  STORE(u64x2, o16_u8, -made);
  return 0;
}
static const uint64_t vector_rules_22230594_inputs[] = {
    ENDIAN(0x6ffe02fc9513aab0, 0x65cc8a4a13913604), 139, 0xffffffff80000000,
    ENDIAN(0x834c8977218905b, 0xfe034fe4f0961baf), 144, 4,
    ENDIAN(0x329ab7382fd323db, 0x28693e85ae50af2f), 192, 0xffffffff80000001,
    ENDIAN(0x713c2bd8c7959bcc, 0x670ab32646132720), 157, -1,
    ENDIAN(0xfdd3f3bafa6aa51, 0x5abc6892e2435a5), 200, 0xffffffff80000001,
    ENDIAN(0xd603f67beb7e7f2f, 0x3a9f140ebcd69a18), 51, 2,
    ENDIAN(0x97c00f04d27a53d3, 0x8d8e965250f7df27), 138, -24,
    ENDIAN(0x6e164a5c9600bdde, 0x63e4d1aa147e4932), 74, 1,
    ENDIAN(0x79ce03a8d092986, 0xfd6b67880b86b4da), 195, 5,
    ENDIAN(0x834c8977218905b, 0xfe034fe4f0961baf), 144, 5,
    ENDIAN(0x59dd2c5070aa6042, 0x4fabb39def27eb96), 22, 0xffffffff80000000,
    ENDIAN(0x6e164a5c9600bdde, 0x63e4d1aa147e4932), 74, -1,
};
static const uint64_t vector_rules_22230594_palette[] = {1, 162, -3, 255, 126, 1, 253, 0};
static const struct Array vector_rules_22230594_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch reinterpreted_arithmetic.
NOINLINE int32_t vector_rules_71671288(int32_t n) {
  u16x8 x = LOAD(u16x8, a16_u8);
  u16x8 y = LOAD(u16x8, b16_u8);
  u8x16 made = (u8x16)(x + y);
  STORE(u8x16, o16_u8, made - (u8x16)x);
  return 0;
}
static const uint64_t vector_rules_71671288_inputs[] = {
    0x91c6877a7fe4cbf5, 158, 0x7fffffff,
    0xfb4a2033de21e217, 76, 2,
    0, 20, 0x453186b1,
    ENDIAN(0x8faa86865acb86df, 0x31957aa6bc3f93e1), 69, 0,
    0x4f43f0fe0bad3ef0, 59, -1,
    ENDIAN(0xe90913b50af7f3d, 0x1e7e69c7907e7641), 31, 0,
    ENDIAN(0x494c08dec8d8b39e, 0x53cdbd8fd73614aa), 201, -1,
    ENDIAN(0x6add433a83deb971, 0xc35ebe0c02e152b5), 223, 0x7fffffff,
    ENDIAN(0x31872d35d8228be6, 0x7f051646fb2aaa39), 6, 2,
    ENDIAN(0x33d0d236f7e1b03f, 0x81c7d7ba514e79f8), 19, 0xffffffff80000001,
    ENDIAN(0x8faa86865acb86df, 0x31957aa6bc3f93e1), 69, 3,
    0x42370af8504335cf, 94, 0x7fffffff,
};
static const uint64_t vector_rules_71671288_palette[] = {1, 247, 0, 0, 0, 254, -1, -1};
static const struct Array vector_rules_71671288_arrays[] = {{a16_u8, 16, U8, 'a'}, {b16_u8, 16, U8, 'b'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shift_by_lanes.
NOINLINE int32_t vector_rules_23381438(int32_t n, int32_t m) {
  i16x16 by = {n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n};
  by[15] = 1;
  STORE(i16x16, o32_i16, (i16x16)(LOAD(u16x16, a32_i16) << (u16x16)by));
  return 0;
}
static const uint64_t vector_rules_23381438_inputs[] = {
    0xb6a160eb16a5c908, 225, 6, 5,
    0xde2c6b8defde5357, 174, 0, 3,
    0xeb4af0023ed9224b, 214, 1, 0,
    0x615f4fdb04f1c78, 208, 7, 5,
    0x3a2eb5727d080702, 74, 6, 4,
    0x1c2e4c50a0f42864, 52, 0, 6,
    0x3190c98c5bcc6fab, 142, 1, 4,
    0x440b0d337d34fb1e, 157, 1, 2,
    0xa81b9bf6a1f544e4, 100, 6, 2,
    0x8f65334835159bfa, 31, 2, 6,
    0x46d74f696ae4b738, 220, 2, 1,
    0x1eb73a24b39e246, 6, 7, 3,
};
static const uint64_t vector_rules_23381438_palette[] = {32766, 0, 9, -2, 40746, 0, 0x1ac2de72, 0};
static const struct Array vector_rules_23381438_arrays[] = {{a32_i16, 32, I16, 'a'}, {o32_i16, 32, I16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shift_by_lanes.
NOINLINE int32_t vector_rules_38883460(int32_t n, int32_t m) {
  u8x16 by = {n, n, n, n, n, n, n, n, n, n, m, n, n, n, n, n};
  STORE(u8x16, o32_u8, LOAD(u8x16, a32_u8) >> by);
  return 0;
}
static const uint64_t vector_rules_38883460_inputs[] = {
    0xa307611dd512d9da, 195, 6, 4,
    0xde084445dd3ab224, 212, 5, 5,
    0xa98b850d3bbe8620, 62, 0, 0,
    0x66b5087c02c5fb5e, 195, 5, 1,
    0xd22c1a9b13987e67, 111, 1, 6,
    0xab7ae9ebd778b36e, 238, 3, 3,
    0x6dab15934f547ebe, 59, 4, 2,
    0x28df8934113daf9c, 91, 4, 0,
    0x8774954e7425aadf, 199, 7, 1,
    0x8b8d5524adb35b4a, 74, 5, 3,
    0xd065847a732a3ced, 3, 6, 5,
    0xfa6d5c8e63c77e3d, 77, 3, 1,
};
static const uint64_t vector_rules_38883460_palette[] = {2, 0, 127, 0x27627d06, 0, 2, 0, 0x7fffffff};
static const struct Array vector_rules_38883460_arrays[] = {{a32_u8, 32, U8, 'a'}, {o32_u8, 32, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shifts_in_a_row.
NOINLINE int32_t vector_rules_19758151(int32_t n) {
  u8x16 x = LOAD(u8x16, a16_u8);
  u8x16 up = x << ((u8x16){4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4});
  STORE(u8x16, o16_u8, up << ((u8x16){4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}));
  return 0;
}
static const uint64_t vector_rules_19758151_inputs[] = {
    0x18befa0c80ca6e82, 182, 0xffffffff80000001,
    0x48e8718291bb31c, 215, 0,
    0, 56, 0,
    0xa4846c8b52b52798, 132, 2,
    0x46c8750f413a4a12, 118, 0,
    0x991a7088f28869c, 221, 0,
    0xdc9761fa6d4b5f54, 114, 9,
    0x207dd3aa03881932, 74, 9,
    0x1838e530d9958cfd, 156, 0,
    0xf367b37c3634a033, 97, -1,
    0x702048b0cc2f9450, 174, 0,
    0xd62ab7eedbb62f89, 4, 0,
};
static const uint64_t vector_rules_19758151_palette[] = {-1, 0x80000000, 0, 11, 211, 2, 11, -1};
static const struct Array vector_rules_19758151_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shifts_in_a_row.
NOINLINE int32_t vector_rules_2614756(int32_t n) {
  u8x16 x = LOAD(u8x16, a16_u8);
  u8x16 up = x << ((u8x16){7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7});
  STORE(u8x16, o16_u8, up ^ (x >> ((u8x16){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1})));
  return 0;
}
static const uint64_t vector_rules_2614756_inputs[] = {
    0x568ffa1379528af1, 141, 7,
    0xc1c6ffb82c7b9b3a, 83, 9,
    0xc64f3e7d0990e967, 223, -1,
    0x1baab28fd717f05f, 61, 0,
    0x548f825e7fa13dc7, 238, -3,
    0xb437c0ee4780d7ea, 239, 7,
    0x46063f4b19f70de4, 69, 6,
    0x3ac95e39dec03df0, 101, 0x7ffffffe,
    0xd8f485a66295a395, 10, 55,
    0xbf0908d869fad87a, 217, 0,
    0xfd49d02cb138a3ee, 19, 0xffffffff80000000,
    0x156bce10c10cb65b, 0, 56,
};
static const uint64_t vector_rules_2614756_palette[] = {54, -54, 7, 0x80000000, 214, 7, 95, 896};
static const struct Array vector_rules_2614756_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shifts_in_a_row.
NOINLINE int32_t vector_rules_58207332(int32_t n) {
  u8x16 x = LOAD(u8x16, a16_u8);
  u8x16 up = x << ((u8x16){7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7});
  STORE(u8x16, o16_u8, up ^ (x >> ((u8x16){7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 6, 7, 7})));
  return 0;
}
static const uint64_t vector_rules_58207332_inputs[] = {
    0xb73fe90ea0617eb2, 141, 7,
    0x12a180c972ddc0a4, 83, 9,
    0xf4d82a7f073e6ddb, 223, -1,
    0x65d537f7be85622a, 61, 0,
    0x7049cec7b802e72e, 238, -3,
    0x73cd9eed3cb1010e, 239, 7,
    0x91d2bd38048f72f0, 69, 6,
    0x2c692a98509da1f7, 101, 0x7ffffffe,
    0x3f3e5d0e7180010, 10, 42,
    0x693f1a2bd092444a, 217, 5,
    0x817cad5b7c5def6e, 19, 0xffffffff80000000,
    0x6f2c465643b7f11f, 0, 43,
};
static const uint64_t vector_rules_58207332_palette[] = {1, -7, 4, 9, 127, 7, 95, 1};
static const struct Array vector_rules_58207332_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shifts_in_a_row.
NOINLINE int32_t vector_rules_63592555(int32_t n) {
  u8x16 x = LOAD(u8x16, a16_u8);
  i8x16 up = (i8x16)(x << ((u8x16){7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7}));
  STORE(u8x16, o16_u8, (u8x16)up ^ (x >> ((u8x16){1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1})));
  return 0;
}
static const uint64_t vector_rules_63592555_inputs[] = {
    0x568ffa1379528af1, 141, 7,
    0xc1c6ffb82c7b9b3a, 83, 9,
    0xc64f3e7d0990e967, 223, -1,
    0x1baab28fd717f05f, 61, 0,
    0x548f825e7fa13dc7, 238, -3,
    0xb437c0ee4780d7ea, 239, 7,
    0x46063f4b19f70de4, 69, 6,
    0x3ac95e39dec03df0, 101, 0x7ffffffe,
    0xd8f485a66295a395, 10, 55,
    0xbf0908d869fad87a, 217, 0,
    0xfd49d02cb138a3ee, 19, 0xffffffff80000000,
    0x156bce10c10cb65b, 0, 56,
};
static const uint64_t vector_rules_63592555_palette[] = {54, -54, 7, 0x80000000, 214, 7, 95, 896};
static const struct Array vector_rules_63592555_arrays[] = {{a16_u8, 16, U8, 'a'}, {o16_u8, 16, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_after_a_lanewise_step.
NOINLINE int32_t vector_rules_16238546(int32_t n) {
  u32x4 x = LOAD(u32x4, a4_u32);
  u32x4 y = LOAD(u32x4, b4_u32);
  STORE(u32x4, o4_u32, __builtin_shufflevector(x, x, 4, 4, 5, 1) - __builtin_shufflevector(y, y, 1, 0, 3, 2));
  return 0;
}
static const uint64_t vector_rules_16238546_inputs[] = {
    0x597a6fb0ef733c67, 7, 0x38d2257d,
    0x8de75611b50c8c1, 82, 0xffffffff80000000,
    0x7010dd4184d70440, 200, 0x1000001,
    0xb14a54139553f94, 106, -2,
    0x3e9d3c4515b9e4a6, 135, 0xffffff,
    0xe573254de51da241, 177, 0,
    0x66b5e9bbbe97d999, 6, 0xffffffffa925b422,
    0xcce7f73602a6d976, 168, 0xffffffffa0a6fa00,
    0x859921dd1406c5c3, 220, 0xffffff,
    0x9b66818ce2037a19, 0, 0x1000000,
    0x4184d70440000000, 146, 0x1000000,
    0xfe977113fc278eb1, 75, 0xffffffffff000000,
};
static const uint64_t vector_rules_16238546_palette[] = {0x1000000, 1, 0x858b2ace, 0x7fffffff, 0, 0xffffffffff000000, 0xffffff, 3};
static const struct Array vector_rules_16238546_arrays[] = {{a4_u32, 4, U32, 'a'}, {b4_u32, 4, U32, 'b'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_after_a_lanewise_step.
NOINLINE int32_t vector_rules_35401540(int32_t n) {
  u16x4 x = LOAD(u16x4, a4_u16);
  u16x4 y = LOAD(u16x4, b4_u16);
  STORE(u16x4, o4_u16, __builtin_shufflevector(x, x, 0, 0, 2, 2) * __builtin_shufflevector(y, x, 0, 0, 2, 2));
  return 0;
}
static const uint64_t vector_rules_35401540_inputs[] = {
    0x703783dd334e1502, 85, -1,
    0xedf459f95c57d478, 103, 1,
    0x5c1166fa2748000, 50, 8,
    0xd4df65c3234a572e, 116, 5,
    0x7d2243d61aabe949, 172, 0,
    0x396edc9a8628aff4, 81, 0x13dfc40f,
    0xaa209ccc494fe857, 221, 0,
    0x88dd31a46068bfb8, 190, 0,
    0xc9bdc0e9313100b3, 12, 0xffffffff80000000,
    0x9679c245ebadf1a7, 59, -1,
    0xc21ae364da42cc49, 54, 0,
    0xb7b447a61ab2702c, 79, 0,
};
static const uint64_t vector_rules_35401540_palette[] = {0, 1, 65534, 59301, -7, 32768, 9, -1};
static const struct Array vector_rules_35401540_arrays[] = {{a4_u16, 4, U16, 'a'}, {b4_u16, 4, U16, 'b'}, {o4_u16, 4, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_after_a_lanewise_step.
NOINLINE int32_t vector_rules_48884071(int32_t n) {
  u64x4 x = LOAD(u64x4, a4_u64);
  u64x4 y = LOAD(u64x4, b4_u64);
  STORE(u64x4, o4_u64, __builtin_shufflevector(x, y, 0, 0, 2, 2) + __builtin_shufflevector(y, y, 0, 0, 2, 2));
  return 0;
}
static const uint64_t vector_rules_48884071_inputs[] = {
    0xb1120c4f93a9da42, 33, 0xffffffffa2746e35,
    0x449a1535d498412a, 181, 0,
    0x374b91b853d8f462, 67, 1,
    0x34f356a5486607a0, 40, -1,
    0xacfd4a5a31f0bb9e, 122, -2,
    0xacfd4a5a31f0bb9e, 122, 0x7fffffff,
    0x34f356a5486607a0, 40, 0,
    0x989703ee3c66ca20, 9, -2,
    0xe32c43381aa9371a, 20, 1,
    0x1e20be013ce4a1ad, 187, -3,
    0x3c8dcd1711f51103, 147, 0,
    0x6659ab8ef4c5adf7, 48, 0x7ffffffe,
};
static const uint64_t vector_rules_48884071_palette[] = {1, 7, 0x800000000001, -2, 0x80000000, 0, 0xd4b391fb8305e68f, 0xffff7fffffffffff};
static const struct Array vector_rules_48884071_arrays[] = {{a4_u64, 4, U64, 'a'}, {b4_u64, 4, U64, 'b'}, {o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_after_a_lanewise_step.
NOINLINE int32_t vector_rules_92571741(int32_t n) {
  u64x4 x = LOAD(u64x4, a4_u64);
  u64x4 y = LOAD(u64x4, b4_u64);
  STORE(u64x4, o4_u64, __builtin_shufflevector(x, x, 1, 0, 3, 2) - __builtin_shufflevector(y, y, 1, 0, 3, 2));
  return 0;
}
static const uint64_t vector_rules_92571741_inputs[] = {
    0x4907f6f94fa9699e, 65, 2,
    0x56999131678844ad, 100, 0xffffffff80000001,
    0xa11a9d4df651f780, 32, 0xffffffff9f623c53,
    0x96027ecf7b28fbc0, 230, 3,
    0x7b6b38ce765e2f7c, 28, 0x34c772a,
    0x702108db4c7ff479, 189, 0xffffffff80000000,
    0x5621af322bfc5ba3, 63, 0x3ffffff,
    0x2553811063bc2d7e, 218, 0xffffffffcb77aa91,
    0xd5d702179d114e36, 157, 0xffffffff80000000,
    0xb490c2dac62d66d2, 196, 5,
    0xbe8bc5ab28f8a03e, 211, -1,
    0x5420dc48a46ca01d, 207, -1,
};
static const uint64_t vector_rules_92571741_palette[] = {0, -1, 1, 0x4000000, 0xe0ba81e692c3809, 0xfffffffffc000001, 0x3ffffff, 0x7fffffff};
static const struct Array vector_rules_92571741_arrays[] = {{a4_u64, 4, U64, 'a'}, {b4_u64, 4, U64, 'b'}, {o4_u64, 4, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_a_shuffle.
NOINLINE int32_t vector_rules_21470438(int32_t n) {
  u8x4 x = LOAD(u8x4, a4_u8);
  u8x4 y = LOAD(u8x4, b4_u8);
  u8x4 first = __builtin_shufflevector(x, y, 5, 4, 7, 6);
  STORE(u8x4, o4_u8, __builtin_shufflevector(first, first, 1, 0, 3, 2));
  return 0;
}
static const uint64_t vector_rules_21470438_inputs[] = {
    0x4d791b4c7200aca5, 64, -3,
    0x2fb449b3e0b3c294, 112, 210,
    0x58f4eedb63dfef00, 140, 0xffffffff80000000,
    0xac882d3d45b8fc39, 129, 0,
    0xdbd440a3350a33a5, 49, 6,
    0x608609fb5a305e44, 74, 0,
    0x483ff69a25a21ddc, 23, 210,
    0xba395c61cdac6c15, 108, 1,
    0x4ece97719a5b6999, 5, 0,
    0xc17ab3055f3196a5, 57, 3,
    0x61f1d7dfefdb641c, 176, 0,
    0x5a65ca62ade63575, 34, 0,
};
static const uint64_t vector_rules_21470438_palette[] = {7, 254, 254, 209, 0x7ffffffe, 210, 0, 128};
static const struct Array vector_rules_21470438_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_a_shuffle.
NOINLINE int32_t vector_rules_29380549(int32_t n) {
  u8x4 x = LOAD(u8x4, a4_u8);
  u8x4 y = LOAD(u8x4, b4_u8);
  u8x4 first = __builtin_shufflevector(x, x, 1, 0, 3, 2);
  STORE(u8x4, o4_u8, __builtin_shufflevector(first, x, 1, 0, 3, 2));
  return 0;
}
static const uint64_t vector_rules_29380549_inputs[] = {
    0xf4460974fae90d54, 218, 0x5d2dae4e,
    0x541ad39c1df2ab60, 202, 1,
    0x596bcbd65ca593f0, 161, 4,
    0x24a94aff980b10eb, 41, -2,
    0xa5246722409c3142, 116, 1,
    0x91d6ae78294773c7, 115, 4,
    0x82dd0159e5f8ee2d, 132, 4,
    0x608609fb5a305e44, 188, 0xffffffff80000001,
    0x7b6e22930163eae8, 99, 0xffffffff80000000,
    0xa5246722409c3142, 164, -1,
    0xb3a61f09da9af6cc, 31, -1,
    0xf33be1477afab5a8, 169, 0x7ffffffe,
};
static const uint64_t vector_rules_29380549_palette[] = {130, -2, -5, 111, -1, 3, 4, 254};
static const struct Array vector_rules_29380549_arrays[] = {{a4_u8, 4, U8, 'a'}, {b4_u8, 4, U8, 'b'}, {o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_a_shuffle.
NOINLINE int32_t vector_rules_39421161(int32_t n) {
  floatx4 x = LOAD(floatx4, a4_float);
  floatx4 y = LOAD(floatx4, b4_float);
  floatx4 first = __builtin_shufflevector(x, x, 1, 2, 3, 0);
  STORE(floatx4, o4_float, __builtin_shufflevector(first, first, 7, 7, 2, 0));
  return 0;
}
static const uint64_t vector_rules_39421161_inputs[] = {
    0x4effc64dd51e0000, 55, 5,
    0xb3f6b8eb72200000, 166, 0x7fffffff,
    0x7604279572d18000, 25, 0xffffffff80000001,
    0x72537736d1200000, 225, 2,
    0x76d874c939eb0000, 139, 9,
    0x91823e5b6de40000, 14, 0,
    0x2e2bf34d2e500000, 142, 1,
    0xbdbfc0560fa60000, 157, 0x7fffffff,
    0x703991bc0b080000, 177, 0x7ffffffe,
    0x48be178216680000, 97, 1,
    0xc655f6beb8d00000, 27, 8,
    0xf56e52cbc1f00000, 45, 8,
};
static const uint64_t vector_rules_39421161_palette[] = {0x7fffffff, 1, 7, 3, 2, 0, 0xc81a3ccf, 0x8d363434};
static const struct Array vector_rules_39421161_arrays[] = {{a4_float, 4, FLOAT, 'a'}, {b4_float, 4, FLOAT, 'b'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_a_shuffle.
NOINLINE int32_t vector_rules_97017436(int32_t n) {
  doublex4 x = LOAD(doublex4, a4_double);
  doublex4 y = LOAD(doublex4, b4_double);
  doublex4 first = __builtin_shufflevector(x, x, 1, 0, 3, 2);
  STORE(doublex4, o4_double, __builtin_shufflevector(first, first, 1, 0, 3, 2));
  return 0;
}
static const uint64_t vector_rules_97017436_inputs[] = {
    0xa54a47d10dc68000, 94, 0,
    0xc72d1458400c8000, 34, 0x7fffffff,
    0x472cb11021060000, 145, 0xffffffffafb13a19,
    0x4716c7e3995c0000, 205, 0x7fffffff,
    0xc41dc2fb59200000, 153, 5,
    0x639d422e07800000, 57, 4,
    0x7af246f38510000, 37, 0x134cd09c,
    0xc287dacef024000, 162, 0x7fffffff,
    0x3375c480f53c4000, 222, 0,
    0xdc6cd38469fa0000, 223, 0xffffffff80000000,
    0x508066ff71580000, 173, 0,
    0xb5994bfe3440000, 13, 1,
};
static const uint64_t vector_rules_97017436_palette[] = {0, 9, 0xcec1d1a4, 5, 0, 0x7ffffffe, -1, 1};
static const struct Array vector_rules_97017436_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {b4_double, 4, DOUBLE, 'b'}, {o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_a_splat.
NOINLINE int32_t vector_rules_21786270(uint8_t x, uint8_t y) {
  u8x4 v = {x, x, x, x};
  STORE(u8x4, o4_u8, __builtin_shufflevector(v, v, 6, 3, 4, 4));
  return 0;
}
static const uint64_t vector_rules_21786270_inputs[] = {
    0xd789f99fb3fa0556, 170, 101, 0,
    0xc7e2a3ca231e4d50, 210, 216, 217,
    0xe86b8f95becae262, 130, 255, 99,
    0x9275ab52a4e8a9e, 37, 129, 128,
    0, 204, 0, 127,
    0xb8a10c9c31f0bb9e, 32, 1, 126,
    0x97e5417cc66d1362, 15, 127, 128,
    0x50864e18f85dcf00, 53, 128, 127,
    0xe2843270c7c2ee78, 113, 4, 126,
    0x7da9717dc176988e, 89, 9, 0,
    0xc6758455d952152, 108, 7, 8,
    0x7da9717dc176988e, 79, 9, 0,
};
static const uint64_t vector_rules_21786270_palette[] = {0, 1, 127, -1, 29, 1, 127, 1};
static const struct Array vector_rules_21786270_arrays[] = {{o4_u8, 4, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_a_splat.
NOINLINE int32_t vector_rules_40449444(double x, double y) {
  doublex4 v = {x, x, x, y};
  STORE(doublex4, o4_double, __builtin_shufflevector(v, v, 2, 4, 3, 0));
  return 0;
}
static double vector_rules_40449444_argument0[] = {-1.5, 1.0, 0.0, (double)INFINITY, (double)NAN, 128.0, -0.0, 0xc924924924925p-50, (double)-INFINITY, 0.0, -0x19249249249249p-51, 0x16666666666667p-53};
static double vector_rules_40449444_argument1[] = {2.5, -0.0, (double)INFINITY, 0.0, (double)-INFINITY, -3.0, (double)INFINITY, (double)NAN, -0.0, 2.0, 0x19249249249249p-51, 2.0};
static const uint64_t vector_rules_40449444_inputs[] = {
    0x2f8f070329e40000, 141, 0, 0,
    0x761bcbb2e4900000, 117, 1, 1,
    0x8209a49621900000, 141, 2, 2,
    0x134b9a2d24900000, 193, 3, 3,
    0x9a2c458a3f1ae5b7, 195, 4, 4,
    0x9f9ed11fd3d80000, 148, 5, 5,
    0x50cf1771a1900000, 193, 6, 6,
    0x50f0a8fd1112c24f, 9, 7, 7,
    0x2c43f7fc24900000, 126, 8, 8,
    0xa5197579c0000000, 193, 9, 9,
    0x62f3be00e718d42a, 164, 10, 10,
    0x3265abb3d80ae5b7, 195, 11, 11,
};
static const uint64_t vector_rules_40449444_palette[] = {0x8000000000000000, 1, 0x8000000000000000, -1, 3, 0x7fffffffffffffff, 0x7ffffffffffffffe, 0};
static const struct Array vector_rules_40449444_arrays[] = {{o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_a_splat.
NOINLINE int32_t vector_rules_92043709(float x, float y) {
  floatx4 v = {x, x, x, x};
  v += ((floatx4){1, 1, 1, 2});
  STORE(floatx4, o4_float, __builtin_shufflevector(v, v, 7, 1, 0, 3));
  return 0;
}
static float vector_rules_92043709_argument0[] = {8589935616.0f, -2.5f, -0.0f, 0.0f, INFINITY, NAN, -INFINITY, 1.0f, 1.0f, 2.0f, -0xffffffp-24f, -2.5f};
static float vector_rules_92043709_argument1[] = {-1.0f, 0.5f, -0.0f, -0.0f, 4294967296.0f, 0xffffffp-24f, -0.0f, -3.0f, 4294967296.0f, 128.0f, 0xffffffp-24f, -1.0f};
static const uint64_t vector_rules_92043709_inputs[] = {
    0x871e27d27c000000, 198, 0, 0,
    0xd4f2866c68900000, 200, 1, 1,
    0x12a409b3ed200000, 198, 2, 2,
    0x12a409b3ed200000, 198, 3, 3,
    0x95553ec346200000, 86, 4, 4,
    0xb8a10c9c31f0bb9e, 39, 5, 5,
    0xae4d9c9246200000, 22, 6, 6,
    0x1161abd393800000, 198, 7, 7,
    0x1161abd393800000, 86, 8, 8,
    0x53333b5970700000, 49, 9, 9,
    0x9c95930601200000, 39, 10, 10,
    0xd4f2866c68900000, 48, 11, 11,
};
static const uint64_t vector_rules_92043709_palette[] = {32768, 9, 2, 0, 1, 0, 2, 2};
static const struct Array vector_rules_92043709_arrays[] = {{o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_a_splat.
NOINLINE int32_t vector_rules_96369580(int32_t x, int32_t y) {
  i32x4 v = {x, x, x, x};
  STORE(i32x4, o4_i32, __builtin_shufflevector(v, ((i32x4){y, y, y, y}), 1, 4, 0, 6));
  return 0;
}
static const uint64_t vector_rules_96369580_inputs[] = {
    0x864e18f85dcf0000, 204, 32768, 32768,
    0x78bdcad591090ee2, 222, 0x1101fd5b, 32767,
    0xb4b1edb38ce35e60, 235, 1, 0,
    0x4e978fb65af2a2c2, 71, 0, 0x7fffffff,
    0x3642128c792f18dc, 91, -32767, -32766,
    0x3d7d6fb8a50d5d3e, 235, 0xffffffff80000000, 1,
    0xc292517a3126a6fe, 184, 0x224f0bfa, -32767,
    0x4b4e124c731ca1a0, 76, -1, 0,
    0x9d44f51a7cae4462, 173, 0x7fffffff, 32767,
    0xfc10e1175af2a2c2, 72, 0, -1,
    0x1e32394e4abd88c4, 96, -2, 32766,
    0x8cd0498bd831e724, 231, 32767, 0x7ffffffe,
};
static const uint64_t vector_rules_96369580_palette[] = {0x7ffffffe, -1, 2, 0xd5a45dc7, 0x22720392, 32768, 0, 1};
static const struct Array vector_rules_96369580_arrays[] = {{o4_i32, 4, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_another_length.
NOINLINE int32_t vector_rules_19289081(int32_t n) {
  u32x4 x = LOAD(u32x4, a4_u32);
  u32x4 y = LOAD(u32x4, b4_u32);
  u32x2 low = __builtin_shufflevector(x, y, 2, 3);
  u32x2 high = __builtin_shufflevector(x, y, 4, 5);
  STORE(u32x4, o4_u32, __builtin_shufflevector(low, high, 0, 1, 2, 3));
  return 0;
}
static const uint64_t vector_rules_19289081_inputs[] = {
    0x11eb6283c9384022, 206, -1,
    0x6da4923bae3533d, 129, 0,
    0x9664b8c7b4f7d27b, 209, 0,
    0x6b305f7199415bb0, 9, -3,
    0x36122599f6101a7, 11, 0,
    0x741cb103acaba705, 31, 0x7fffffff,
    0xdbe81ee7df4aaa08, 191, -2,
    0x97a8151f9f98d416, 204, 8,
    0x534f666151414536, 166, 6,
    0x9b60e88be4a5c2a1, 217, -1,
    0x58813e905361ba55, 187, 1,
    0x6f4e8574e9d5af6, 81, 0x7fffffff,
};
static const uint64_t vector_rules_19289081_palette[] = {-1, 0, -1, 0x7fffffff, -2, 6, 0, 0x100000000};
static const struct Array vector_rules_19289081_arrays[] = {{a4_u32, 4, U32, 'a'}, {b4_u32, 4, U32, 'b'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_another_length.
NOINLINE int32_t vector_rules_34651843(int32_t n) {
  u32x4 x = LOAD(u32x4, a4_u32);
  u32x4 y = LOAD(u32x4, b4_u32);
  u32x2 low = __builtin_shufflevector(x, y, 1, 2);
  u32x2 high = __builtin_shufflevector(x, y, 4, 5);
  STORE(u32x4, o4_u32, __builtin_shufflevector(low, high, 0, 1, 2, 3));
  return 0;
}
static const uint64_t vector_rules_34651843_inputs[] = {
    0xdcb02b4ac756ec5b, 103, -3,
    0x4a6dd766cfceec6a, 123, 0xffffffff80000000,
    0x9ab7225bb0c05b9a, 62, 0x7fffffff,
    0x147331c70f4845a3, 192, 0,
    0x97f3170f83f81f8a, 117, 9,
    0xb46c04519acc8b02, 83, 0x7ffffffe,
    0x7ae438b159466d2c, 109, -1,
    0x3ef9ecf7e91f209a, 151, 7,
    0xd6760317db119947, 186, -1,
    0x18c361947e9b0e51, 174, 0xffffffff80000001,
    0x4a9de4b9eff06150, 126, 0,
    0x5535a915538d3b3c, 6, 6,
};
static const uint64_t vector_rules_34651843_palette[] = {0x7ffffffe, 3, 3, 0, 3, 0xd9b6118d, -4, 3};
static const struct Array vector_rules_34651843_arrays[] = {{a4_u32, 4, U32, 'a'}, {b4_u32, 4, U32, 'b'}, {o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_another_length.
NOINLINE int32_t vector_rules_40784076(int32_t n) {
  floatx4 x = LOAD(floatx4, a4_float);
  floatx4 y = LOAD(floatx4, b4_float);
  floatx2 low = __builtin_shufflevector(x, y, 0, 1);
  floatx2 high = __builtin_shufflevector(x, y, 5, 6);
  STORE(floatx4, o4_float, __builtin_shufflevector(low, high, 0, 1, 2, 3));
  return 0;
}
static const uint64_t vector_rules_40784076_inputs[] = {
    0x31b80ea97d018000, 12, 32766,
    0x8a0314e036398000, 136, 0x7ffffffe,
    0x7927f1ac18d28000, 58, 0xffffffff80000001,
    0x16145af297c00000, 167, 0,
    0x384eb9171ed80000, 135, 32768,
    0x3842623228700000, 83, 7,
    0x4776f1a106d8000, 102, 0x7fffffff,
    0x919ef6ee84400000, 44, 0,
    0x7f2d85e9d0d44000, 151, 0,
    0x1be783be99900000, 11, -1,
    0xe3aa29e1b8f0000, 40, -1,
    0xf09e3bd105178000, 202, 0x7ffffffe,
};
static const uint64_t vector_rules_40784076_palette[] = {0x80000000, 0x7ffffffe, 0xd7516077, 0, 3, 32767, -1, -1};
static const struct Array vector_rules_40784076_arrays[] = {{a4_float, 4, FLOAT, 'a'}, {b4_float, 4, FLOAT, 'b'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_another_length.
NOINLINE int32_t vector_rules_95776971(int32_t n) {
  floatx4 x = LOAD(floatx4, a4_float);
  floatx4 y = LOAD(floatx4, b4_float);
  floatx2 low = __builtin_shufflevector(x, y, 0, 1);
  floatx2 high = __builtin_shufflevector(x, y, 4, 5);
  STORE(floatx4, o4_float, __builtin_shufflevector(low, high, 2, 3, 0, 1));
  return 0;
}
static const uint64_t vector_rules_95776971_inputs[] = {
    0xc5f021f9a00000, 81, 0x3ffffff,
    0x19bb9d45406f8000, 193, 0x4000000,
    0x8202695ca1d50000, 136, 1,
    0x6a7f2d743a140000, 187, -2,
    0xe4d819509bb40000, 142, 0xffffffff80000000,
    0x854a06412c78000, 31, 0x7fffffff,
    0x5680140cdcb00000, 143, 1,
    0x8040a29de0e00000, 38, 1,
    0x9aa71642ba400000, 169, 0x7fffffff,
    0xcb07d9be84360000, 198, 0,
    0x9574837204400000, 98, 0x3ffffff,
    0xd9dedeceff19c000, 163, 0,
};
static const uint64_t vector_rules_95776971_palette[] = {0xfffffffffbffffff, 0x4000000, 0x4000000, 0xffffffff80000000, 0x3ffffff, 0x3695c761, 0, 1};
static const struct Array vector_rules_95776971_arrays[] = {{a4_float, 4, FLOAT, 'a'}, {b4_float, 4, FLOAT, 'b'}, {o4_float, 4, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_eight.
NOINLINE int32_t vector_rules_23375433(int32_t n) {
  floatx8 x = LOAD(floatx8, a8_float);
  floatx8 y = LOAD(floatx8, b8_float);
  STORE(floatx8, o8_float, __builtin_shufflevector(x, x, 0, 2, 7, 6, 8, 10, 12, 14));
  return 0;
}
static const uint64_t vector_rules_23375433_inputs[] = {
    0x1a15a64caeb78000, 90, 65536,
    0x72db94881fa00000, 189, 3,
    0xe84401b0fe1f0000, 42, -2,
    0x94e12945d9300000, 170, -1,
    0x998a42612680000, 35, 0x7ffffffe,
    0xb0340eb6f4d00000, 21, 0,
    0xaed8fe01e4710000, 232, 0xffffffff80000000,
    0xaa8fc6a68431c000, 54, 0x163398b7,
    0x50bc9ec2be914000, 126, -1,
    0x1d5bc29be6700000, 145, 6,
    0x92cb6d1bf2e68000, 174, 0,
    0x2895b70ea3800000, 23, 0xffffffff80000000,
};
static const uint64_t vector_rules_23375433_palette[] = {8, -1, -2, -65537, 1, 6, 65535, -1};
static const struct Array vector_rules_23375433_arrays[] = {{a8_float, 8, FLOAT, 'a'}, {b8_float, 8, FLOAT, 'b'}, {o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_of_eight.
NOINLINE int32_t vector_rules_73988083(int32_t n) {
  floatx8 x = LOAD(floatx8, a8_float);
  floatx8 y = LOAD(floatx8, b8_float);
  STORE(floatx8, o8_float, __builtin_shufflevector(x, y, 0, 8, 1, 9, 2, 10, 3, 11));
  return 0;
}
static const uint64_t vector_rules_73988083_inputs[] = {
    0x55f8006fdc41c000, 13, 0x80000,
    0xa91b27cfdefac000, 84, 0,
    0, 116, 0xffffffff975bb703,
    0xed3742649b98c000, 25, 9,
    0x22ede605ecf0000, 6, 0x7ffffffe,
    0x40bc5d7fcefe0000, 85, 0xffffffff80000000,
    0xe5ae953784a00000, 23, 1,
    0xf37cf657bc800000, 126, 0,
    0xbf587435275a0000, 14, 1,
    0x3ff336bb0c000000, 69, 0xffffffff80000001,
    0x12cb6e074b08000, 210, 0x80000,
    0x1390e065a43c0000, 55, -1,
};
static const uint64_t vector_rules_73988083_palette[] = {0x7ffffffe, 0xffffffff80000001, 0x98794dbf, 0x80000, 7, 0x7ffffffe, 0x7ffffffe, -2};
static const struct Array vector_rules_73988083_arrays[] = {{a8_float, 8, FLOAT, 'a'}, {b8_float, 8, FLOAT, 'b'}, {o8_float, 8, FLOAT, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_eight.
NOINLINE int32_t vector_rules_79364604(int32_t n) {
  u8x8 x = LOAD(u8x8, a8_u8);
  u8x8 y = LOAD(u8x8, b8_u8);
  STORE(u8x8, o8_u8, __builtin_shufflevector(x, x, 4, 5, 6, 7, 8, 9, 10, 3));
  return 0;
}
static const uint64_t vector_rules_79364604_inputs[] = {
    0xded3c978773f854f, 75, 0,
    0, 188, 0xffffffff80000001,
    0xe3c2c2252d2e3078, 68, 0xffffffffed5c22bd,
    0x4f8e716aa1745dc8, 58, -3,
    0x65e9ddbd0b8608ab, 57, 0xffffffff80000001,
    0x736492ad34fdb098, 7, 0,
    0xe035a215c921207, 224, 0xffffffff80000000,
    0x7f6ff75bc1d5ffcf, 66, 0xffffffff80000000,
    0x363c4b58520f399b, 83, -1,
    0xfd9e507169ea0b88, 152, -2,
    0x23abae498187344a, 153, -1,
    0xa1b071b645233243, 135, 0xffffffff80000000,
};
static const uint64_t vector_rules_79364604_palette[] = {0x80000000, 127, 0x7ffffffe, 1, -1, 0, 0x7fffffff, 0x80000000};
static const struct Array vector_rules_79364604_arrays[] = {{a8_u8, 8, U8, 'a'}, {b8_u8, 8, U8, 'b'}, {o8_u8, 8, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_wider_lanes.
NOINLINE int32_t vector_rules_67258628(int64_t x, int64_t y, int64_t z) {
  u32x4 one = (u32x4)((i64x2){x, z});
  u32x4 other = one;
  STORE(u32x4, o4_u32, __builtin_shufflevector(one, other, 2, 3, 5, 6));
  return 0;
}
static const uint64_t vector_rules_67258628_inputs[] = {
    ENDIAN(0, 0xd562ad3728cbabce), 144, 2, 1, 0,
    ENDIAN(0x25384a860ed88750, 0x4496d77bc9c829d5), 123, 0, 6, 3,
    ENDIAN(0xcf9b2fb662751a49, 0x3a748df7713df39a), 71, 7, 8, -1,
    ENDIAN(0x894b947f9f70e72d, 0x9b67c3ee4facb8b2), 133, 0xa11e277c72e2bf2f, -2, 0x7fffffffffffffff,
    ENDIAN(0x909c88225ffbb832, 0x5c5447de286c53ff), 41, -1, 6, -6,
    ENDIAN(0x2bf059202f9d8270, 0x6c3247d3eded6347), 110, 0x8000000000000000, -6, 1,
    ENDIAN(0x4a70950c1db10ea0, 0x73df059327f62991), 137, 1, 9, 6,
    ENDIAN(0xd67845fb6b9a2a19, 0x16d1e9e7d7345432), 94, 0x7ffffffffffffffe, 0x8000000000000000, 0x8000000000000000,
    ENDIAN(0x58b41fd02f9d8270, 0x442910b1685066b1), 29, 6, 0x8000000000000000, 0x8000000000000001,
    ENDIAN(0x7660ee2c4d4e9110, 0xe0114d6715e38cd8), 201, 0x8000000000000001, 6, 7,
    ENDIAN(0x7660ee2c4d4e9110, 0xf55ff6cb817db6f1), 49, 0x8000000000000000, 0x415a75435d449c44, 7,
    ENDIAN(0xe8b326df6e138c30, 0x9d236ec92005f3cd), 120, 6, -5, 5,
};
static const uint64_t vector_rules_67258628_palette[] = {3, 1, 0x3a799959edac6098, 7, 7, 1, -3, 0xc39fd55503f943d0};
static const struct Array vector_rules_67258628_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_wider_lanes.
NOINLINE int32_t vector_rules_80334749(int64_t x, int64_t y, int64_t z) {
  u32x4 one = (u32x4)((i64x2){x, y});
  u32x4 other = {1, 2, 3, 4};
  STORE(u32x4, o4_u32, __builtin_shufflevector(one, other, 1, 2, 2, 3));
  return 0;
}
static const uint64_t vector_rules_80334749_inputs[] = {
    ENDIAN(0xacab0cd5209c5f1, 0x784f095cfff3c9d1), 86, 0xb22b3b64a2c9ad15, -2, 0x7fffffffffffffff,
    ENDIAN(0x8a0cee5c87827787, 0xefa68df807827787), 29, -1, 0x8000000000000000, 13,
    ENDIAN(0x5b8e79be094ce4b8, 0x86f5b8b2be7609c0), 85, 4, 4, 9,
    0, 63, 0, 0, -1,
    ENDIAN(0x56e39e6f8253392e, 0x1dc0f8bc828eb546), 166, 7, 1, 0x8000000000000000,
    ENDIAN(0x8eb6466d97c907c9, 0x8aa63bda10e4c4cf), 145, -2, 7, 2,
    ENDIAN(0xaeb25fa78253392e, 0x22e70ac3af9d8270), 88, 0x8000000000000001, 0x8000000000000001, 0,
    ENDIAN(0xca9d4f5a4bbc0b34, 0x20693b5616ef4a6b), 6, 0x7fffffffffffffff, 0x7ffffffffffffffe, 3,
    ENDIAN(0xef42c0a5468cccdb, 0x7bac1481a1007738), 219, 5, 0x7fffffffffffffff, 3,
    0x4ad2bda0c68cccdb, 86, 0, -1, 4,
    ENDIAN(0x57cd3dfa894ce4b8, 0x5ef35c52dc7fe7dc), 233, 0x8000000000000000, 4, 0x8000000000000000,
    ENDIAN(0x3c7d834c9c6f7a25, 0x8420811b77a24136), 44, -1, 9, -2,
};
static const uint64_t vector_rules_80334749_palette[] = {1, 0x7fffffffffffffff, 4, -12, 7, 0x8b1c1b72ad3a2084, 0x8000000000000000, 4};
static const struct Array vector_rules_80334749_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_of_wider_lanes.
NOINLINE int32_t vector_rules_94820263(int64_t x, int64_t y, int64_t z) {
  u32x4 one = (u32x4)((i64x2){x, y});
  u32x4 other = {x, y, z, 0};
  STORE(u32x4, o4_u32, __builtin_shufflevector(one, other, 6, 7, 4, 5));
  return 0;
}
static const uint64_t vector_rules_94820263_inputs[] = {
    0xb78d065cb3133c18, 186, 0xb7ee0ab8c468c06b, -2, 1,
    0xa32ec48cd257a680, 158, 0x7fffffffffffffff, 2, 0x8000000000000001,
    0xe356c54d365fab13, 81, 5, -1, 0x7fffffffffffffff,
    0xd662d4e40b93915, 78, 0xdbbea2a7f77fc832, 1, 0,
    0xb4b0248d2332af87, 83, 0, 0x4d14332361a3fd0f, 0x7ffffffffffffffe,
    0x802807a57a63036a, 150, 6, 0, 0x8000000000000000,
    0x5fd7bc7a04dcadb2, 210, -1, -2, -1,
    0xb4a6c7f6192d306a, 149, 1, 2, -3,
    0xba0f545780c83e4e, 191, 0, 0x65092da6bc6f1175, 3,
    0xf57f9a1b1fad9e20, 178, 7, 7, -2,
    0x43f7c6f56800a230, 48, 0x877c62a8efc5bfc1, 0x7fffffffffffffff, 0x8000000000000000,
    0x77591672b23c7045, 73, 0x8000000000000000, 0x62efc4c300cff8a3, 0x8000000000000000,
};
static const uint64_t vector_rules_94820263_palette[] = {4, 1, 1, -2, 9, 0, 0x8000000000000000, 0x7fffffff};
static const struct Array vector_rules_94820263_arrays[] = {{o4_u32, 4, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_that_inserts.
NOINLINE int32_t vector_rules_33301960(double x, double y) {
  doublex4 v = LOAD(doublex4, a4_double);
  doublex4 other = {x, y, 3, x};
  STORE(doublex4, o4_double, __builtin_shufflevector(other, v, 0, 1, 1, 3));
  return 0;
}
static double vector_rules_33301960_argument0[] = {9.0, (double)INFINITY, -0.0, (double)-INFINITY, 3.0, -0.5, 0.0, (double)NAN, 1.0, 0x1p63, 256.0, 0x15555555555555p-54};
static double vector_rules_33301960_argument1[] = {1.5, (double)-INFINITY, -0.0, 0.0, -1.0, 0x4189374bc6a7fp-60, 0.0, -0.0, (double)INFINITY, 1.5, 128.0, 128.0};
static const uint64_t vector_rules_33301960_inputs[] = {
    0xc45f6f3909700000, 110, 0, 0,
    0x567edb5a46200000, 110, 1, 1,
    0x97e0479073500000, 11, 2, 2,
    0x878a200ec2f80000, 63, 3, 3,
    0x12f173d60c7e0000, 222, 4, 4,
    0x48915979a4b002ce, 81, 5, 5,
    0xe1b79776e9f80000, 63, 6, 6,
    0xf2c86b121558c270, 162, 7, 7,
    0x394f3e75abdb4000, 162, 8, 8,
    0xada088689be00000, 11, 9, 9,
    0x89498a56cde40000, 218, 10, 10,
    0x6737caeb73380000, 63, 11, 11,
};
static const uint64_t vector_rules_33301960_palette[] = {0, 40, 0, 0, 8, 1, 182, -2};
static const struct Array vector_rules_33301960_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
// From the sketch shuffle_that_inserts.
NOINLINE int32_t vector_rules_47140722(double x, double y) {
  doublex4 v = LOAD(doublex4, a4_double);
  doublex4 other = {x, y, 3, x};
  STORE(doublex4, o4_double, __builtin_shufflevector(other, v, 1, 5, 6, 7));
  return 0;
}
static double vector_rules_47140722_argument0[] = {0x1fffffffffffffp-64, -3.0, 0.0, (double)NAN, -0.0, (double)-INFINITY, 0.0, -0x1p-537, 4294967296.0, -0x10000000000001p12, 0x1fffffffffffffp970, 0x10000000000001p-52};
static double vector_rules_47140722_argument1[] = {0x1p1023, -1.5, 0.0, (double)NAN, -0.0, 0.0, (double)INFINITY, (double)-INFINITY, 0x1p-1074, 1.0, 3.0, -0x1p-1074};
static const uint64_t vector_rules_47140722_inputs[] = {
    0x6f25c42d49000000, 65, 0, 0,
    0x12538f4335380000, 107, 1, 1,
    0xe492436809f20000, 66, 2, 2,
    0xd498adca13cbc879, 14, 3, 3,
    0xa01db4ea2bc80000, 151, 4, 4,
    0xfb9b9ad345d20000, 204, 5, 5,
    0x8dc7531613be4000, 14, 6, 6,
    0x5a8c83fbff1c0000, 220, 7, 7,
    0xae92da80026f8879, 66, 8, 8,
    0x40ab7518fe420000, 204, 9, 9,
    0x6eb121436ee80000, 223, 10, 10,
    0x50d7720693cbc879, 14, 11, 11,
};
static const uint64_t vector_rules_47140722_palette[] = {0, 0x8000000000000001, 127, 0x8000000000000000, 0, 1, 4, 8};
static const struct Array vector_rules_47140722_arrays[] = {{a4_double, 4, DOUBLE, 'a'}, {o4_double, 4, DOUBLE, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_that_shifts.
NOINLINE int32_t vector_rules_13149194(int32_t n) {
  u8x8 x = LOAD(u8x8, a8_u8);
  u8x8 zero = {0};
  STORE(u8x8, o8_u8, __builtin_shufflevector(x, zero, 1, 2, 3, 4, 5, 6, 7, 8));
  return 0;
}
static const uint64_t vector_rules_13149194_inputs[] = {
    0x1f30683e755dea3c, 191, 5,
    0xc05b33808ff43f48, 120, 0xb03a888,
    0x4714dee638c15185, 65, 62,
    0xa00a20e2ed97a65e, 139, -1,
    0xf09022b6a6a6ebbc, 11, 0x1c515a5d,
    0xec9ea6448593d990, 107, -1,
    0xd81b6cd6ef92310f, 180, 0xffffffff80000001,
    0x8acce3af101cbcc, 142, 0xffffffff80000000,
    0x8fa6e50d9fc3ee52, 71, 0x5437b6da,
    0x81141b26f1ddcff5, 165, 0x7fffffff,
    0x64982c855d9674e1, 25, 0,
    0x990b921a5e240db9, 49, 0,
};
static const uint64_t vector_rules_13149194_palette[] = {0x7fffffff, 0, 3, -63, 1, 0x370a45b8, 0, 255};
static const struct Array vector_rules_13149194_arrays[] = {{a8_u8, 8, U8, 'a'}, {o8_u8, 8, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_that_shifts.
NOINLINE int32_t vector_rules_54757176(int32_t n) {
  u8x8 x = LOAD(u8x8, a8_u8);
  u8x8 zero = {0};
  STORE(u8x8, o8_u8, __builtin_shufflevector(x, zero, 2, 3, 4, 2, 6, 7, 8, 9));
  return 0;
}
static const uint64_t vector_rules_54757176_inputs[] = {
    0xa21c3fff245cdaf3, 178, 0x7ffffffe,
    0xde796ef5b616565a, 53, 0,
    0x4d08a0391f7b2bf, 1, 0x4f1ebff5,
    0xd3e80e61ecf03ca8, 228, 0xffffffff80000001,
    0xaad219a3289d8fb5, 194, 0,
    0x1008541a392984f3, 17, 6,
    0x2e5e6e6a47ce0282, 34, -6,
    0x2456a96dd0ecec7c, 75, 0x7fffffff,
    0x5e7ab0d50e30dcaa, 8, -2,
    0xaf24459847af9ca6, 102, 0x7fffffff,
    0x7753af557b33e19a, 146, 1,
    0x6f7eea3947b6d083, 101, 1,
};
static const uint64_t vector_rules_54757176_palette[] = {153, 1, 6, 0, 5, 6, 3, 0x621cfd2c};
static const struct Array vector_rules_54757176_arrays[] = {{a8_u8, 8, U8, 'a'}, {o8_u8, 8, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_that_shifts.
NOINLINE int32_t vector_rules_63671984(int32_t n) {
  u8x8 x = LOAD(u8x8, a8_u8);
  u8x8 zero = {0, 0, 1};
  STORE(u8x8, o8_u8, __builtin_shufflevector(zero, x, 2, 3, 4, 5, 6, 7, 8, 9));
  return 0;
}
static const uint64_t vector_rules_63671984_inputs[] = {
    0x4f595b89a861d72b, 22, 3,
    0x17b69b868dcca5e9, 46, 0x7fffffff,
    0x6f545f93d8eb40af, 81, 7,
    0xce5b3889e6ef31b, 69, 0x4ad30385,
    0x91007d3c8bf87135, 54, 0x2065c2b3,
    0x537ab56379c5aa74, 58, 0,
    0xd40c19e2a0302583, 30, 256,
    0x3a01527b9298a49b, 8, 0x7fffffff,
    0x2231ef32ee62effb, 110, -3,
    0x22f0617d9a3f9089, 70, 3,
    0x438f80f9f20f4f84, 207, 1,
    0x68487782edfdc5de, 65, -2,
};
static const uint64_t vector_rules_63671984_palette[] = {4, -1, 1, 5, -1, 9, -1, 1};
static const struct Array vector_rules_63671984_arrays[] = {{a8_u8, 8, U8, 'a'}, {o8_u8, 8, U8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_that_shifts.
NOINLINE int32_t vector_rules_68747199(int32_t n) {
  u32x8 x = LOAD(u32x8, a8_u32);
  u32x8 zero = {0};
  STORE(u32x8, o8_u32, __builtin_shufflevector(zero, x, 0, 8, 9, 10, 11, 12, 13, 14));
  return 0;
}
static const uint64_t vector_rules_68747199_inputs[] = {
    0xd71bc7a2a733f199, 192, 0xffffffff80000001,
    0xcb4f3900f8af29ea, 126, 0xffffffff80000000,
    0x4ca06c453df55cad, 136, 2,
    0, 32, 0xffffffff80000001,
    0xe14c218588636657, 120, 0,
    0x48f01d35a7408e4a, 185, 0x7fffffff,
    0xf1772f11c7b56ad2, 151, 0,
    0x3bf95b5b472e9132, 19, -1,
    0xa5fe15fdf22d214, 143, 0xffffffff80000000,
    0x9c2dce77c84d5c38, 34, 0x7fffffff,
    0x20e0ec7407a4ec48, 187, 0xffffffff80000000,
    0x3dc6d997b4b67307, 139, -1,
};
static const uint64_t vector_rules_68747199_palette[] = {0x7fffffff, 0x80000001, 0, 0, 0x80000000, 0, 0x80000001, 5};
static const struct Array vector_rules_68747199_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch shuffle_that_shifts.
NOINLINE int32_t vector_rules_71753390(int32_t n) {
  u32x8 x = LOAD(u32x8, a8_u32);
  u32x8 zero = {0};
  STORE(u32x8, o8_u32, __builtin_shufflevector(x, zero, 3, 4, 5, 6, 7, 8, 9, 15));
  return 0;
}
static const uint64_t vector_rules_71753390_inputs[] = {
    0x84b3aa699c0aecb0, 113, 0xffffffffd340713f,
    0xe40fcee8ae228ca, 102, 1,
    0x35a2fe9bfe20efb0, 156, 0x7fffffff,
    0xa1469b9fd2f42163, 99, 0,
    0x6337e8bda5a2210b, 201, 65535,
    0xbe6d82559b630b81, 235, -65535,
    0xf8264823776444b1, 206, 65536,
    0xf8264823776444b1, 206, 0xffffffff80000000,
    0xe6d4bc0315d804d0, 231, 0x5c6d222f,
    0x8420fcf9336bb7f1, 18, 0x7fffffff,
    0x8213d8a9633cc722, 61, 0x7ffffffe,
    0xb311ef702fedb42, 52, -2,
};
static const uint64_t vector_rules_71753390_palette[] = {0, 7, 1, 4, -65536, 0xb248a192, 0xea4f6823, 0};
static const struct Array vector_rules_71753390_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
// From the sketch sign_bits_times_a_mask.
NOINLINE int32_t vector_rules_13999658(int32_t n) {
  u32x4 tops = (LOAD(u32x4, a8_u32) >> ((u32x4){14, 14, 14, 14})) & ((u32x4){0x10001u, 0x10001u, 0x10001u, 0x10001u});
  STORE(u32x4, o8_u32, tops * ((u32x4){0xffffu, 0xffffu, 0xffffu, 0xffffu}));
  return 0;
}
static const uint64_t vector_rules_13999658_inputs[] = {
    0x337a319d5cd59a99, 106, 0xffffffff80000000,
    0x9f9a4682382d301a, 101, 65535,
    0xb05b9a5e447d88e7, 30, 9,
    0x829291816d9249a, 147, 0x7fffffff,
    0x7598e76bd6ddeaec, 239, -1,
    0xb33acb5d60da54, 199, 0xffffffffb8063bfe,
    0xe10d2e5ebef9442d, 158, 4681,
    0x8d6232405c28e507, 213, 0,
    0x942144eb4b3523cd, 181, -3,
    0x2c4c21faa92c1537, 225, 0,
    0xe08a6eca320222a0, 83, 0,
    0x22e1332f7e2db52d, 2, 65535,
};
static const uint64_t vector_rules_13999658_palette[] = {0xfffffffe, 151, 0xffffffff, 4, -4681, 0xf5c48d7, -4681, -2};
static const struct Array vector_rules_13999658_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_bits_times_a_mask.
NOINLINE int32_t vector_rules_27108531(int32_t n) {
  i16x8 tops = (LOAD(i16x8, a8_u16) >> ((i16x8){7, 7, 7, 7, 7, 7, 7, 7})) & ((i16x8){(uint16_t)257, (uint16_t)257, (uint16_t)257, (uint16_t)257, (uint16_t)257, (uint16_t)257, (uint16_t)257, (uint16_t)257});
  STORE(u16x8, o8_u16, (u16x8)tops * ((u16x8){(uint16_t)254, (uint16_t)254, (uint16_t)254, (uint16_t)254, (uint16_t)254, (uint16_t)254, (uint16_t)254, (uint16_t)254}));
  return 0;
}
static const uint64_t vector_rules_27108531_inputs[] = {
    0x20773732411b599f, 81, 1,
    0x158b488faa9126f0, 178, 257,
    0x1cdd66facf959f8, 155, 9,
    0x5ce7e70f80b5d448, 174, 255,
    0x59a3c4c4fd678e06, 72, 3,
    0xc18f21391b0c8627, 235, 0xffffffffb2d9568a,
    0xd435a6f37b12fc7, 233, 3,
    0x3e6efe4694901b73, 192, 128,
    0x33121cceb067bb91, 23, 0xffffffff8cf5e33f,
    0x2c7108b2f83a5909, 71, 128,
    0xb8a3e9a7c14aa7e7, 230, 0,
    0xc52e523b7c4b31ce, 167, 0xffffffff80000001,
};
static const uint64_t vector_rules_27108531_palette[] = {4, 32767, 0xffffffff80000001, 254, 1, 0x7fffffff, 8127, 6};
static const struct Array vector_rules_27108531_arrays[] = {{a8_u16, 8, U16, 'a'}, {o8_u16, 8, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_bits_times_a_mask.
NOINLINE int32_t vector_rules_64521616(int32_t n) {
  u64x2 tops = (LOAD(u64x2, a8_u64) >> ((u64x2){31, 31})) & ((u64x2){0x100000001ull, 0x100000001ull});
  STORE(u64x2, o8_u64, tops * ((u64x2){0xffffffffull, 0xffffffffull}));
  return 0;
}
static const uint64_t vector_rules_64521616_inputs[] = {
    0xf0afdca0632ca2b3, 156, 0xffffffff80000001,
    0x89808f7687100ea2, 229, 0,
    0xf06cc333b4c59b60, 118, 0x56c6f28b,
    0x7943fe3a22e5b70a, 114, 0xffffffffdf557573,
    0xf2f3bbf3fc8193c0, 8, 0x1c3c7192,
    0xacbf7ed1165ee352, 169, -3,
    0xa5ad6f9e29b6b5cd, 134, 0,
    0x898b635c5a052df2, 167, 0,
    0x8b7d0240cdbcf2dc, 14, 0xfffffffff5a8fd07,
    0x354a77b60350e50c, 12, 31,
    0xce161665930364c0, 212, 32,
    0x7609e65ead89acae, 33, 30,
};
static const uint64_t vector_rules_64521616_palette[] = {30, 203, 2, 31, 0x80000000, 2, 0xad3f0d0b817cc21c, 0x7ffffffe};
static const struct Array vector_rules_64521616_arrays[] = {{a8_u64, 8, U64, 'a'}, {o8_u64, 8, U64, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_bits_times_a_mask.
NOINLINE int32_t vector_rules_71922079(int32_t n) {
  u32x4 tops = (LOAD(u32x4, a8_u32) >> ((u32x4){15, 15, 15, 15})) & ((u32x4){0x10000u, 0x10000u, 0x10000u, 0x10000u});
  STORE(u32x4, o8_u32, tops * ((u32x4){0xffffu, 0xffffu, 0xffffu, 0xffffu}));
  return 0;
}
static const uint64_t vector_rules_71922079_inputs[] = {
    0x9876fd6118e5ff92, 63, 65535,
    0xe479ca5ea04214b7, 229, 6,
    0x72179fc04409c706, 104, -3,
    0x87bf5121b298c7df, 79, 8,
    0x64444458d9ce343e, 219, 32767,
    0x8da0612ee744cf5c, 134, 0xffffffff9f5d74b7,
    0x10c459715dd0d93b, 214, 15,
    0x5a36d3ea330465e9, 89, 0xffffffff80000000,
    0x85b2daeb5a5f9a4e, 19, 8,
    0x802e869206ecd883, 210, 32769,
    0xab8e58434c408dab, 109, 1,
    0x66181a9988274c48, 170, 3,
};
static const uint64_t vector_rules_71922079_palette[] = {32769, 1, 0xffffffff, 4, 5, -65535, 14, 15};
static const struct Array vector_rules_71922079_arrays[] = {{a8_u32, 8, U32, 'a'}, {o8_u32, 8, U32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_spread_over_a_lane.
NOINLINE int32_t vector_rules_29471820(int32_t n) {
  i16x8 x = LOAD(i16x8, a16_i16);
  u16x8 sign = (u16x8)(x >> ((i16x8){14, 14, 14, 14, 14, 14, 14, 14}));
  STORE(u16x8, o16_i16, ~sign);
  return 0;
}
static const uint64_t vector_rules_29471820_inputs[] = {
    0xeb1d712f9bc9f103, 185, 0x7fffffff,
    0xb9d4490890c15e4d, 155, 7,
    0xa7df68e8d1a6e58c, 129, 1,
    0xd82f8c2dfd716588, 143, 0,
    0x18288af2f49254bd, 81, -1,
    0xf63b948af17d0f30, 2, 0xffffffff80000000,
    0x13f164c07c587fbb, 109, 0x7fffffff,
    0x76df60a869fa91d0, 197, 0,
    0x399523e200ea7aca, 223, 0,
    0xbf01fea0edca0321, 190, 5,
    0x84e01c366be25fda, 179, -15,
    0x6027be82af7e55ea, 5, 209,
};
static const uint64_t vector_rules_29471820_palette[] = {5565, 0, 0, 0, 0xa67ed2bc, -32768, 5, -32768};
static const struct Array vector_rules_29471820_arrays[] = {{a16_i16, 16, I16, 'a'}, {o16_i16, 16, I16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_spread_over_a_lane.
NOINLINE int32_t vector_rules_62370415(int32_t n) {
  i8x16 x = LOAD(i8x16, a16_i8);
  u8x16 sign = (u8x16)x >> ((u8x16){7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7});
  STORE(u8x16, o16_i8, ((u8x16)x + sign) ^ sign);
  return 0;
}
static const uint64_t vector_rules_62370415_inputs[] = {
    0xe888d3ccacd67e3e, 210, 1,
    0x2106dcf25208180, 182, 0xffffffffd42a1015,
    0xcf132b5f83cb1fd2, 204, -2,
    0x7c7c11b045b993c0, 179, 0,
    0xb8617e4a541b0c4e, 97, 0x71cb62c0,
    0xaf4797ef5e7045da, 133, 16383,
    0x9f41db73c7988f76, 81, 7,
    0xe0fcf762705358ee, 66, 0,
    0x8fc12a2ea879667a, 207, -1,
    0xcf132b5f83cb1fd2, 204, -3,
    0xdaca9d3147a0cb4, 37, -1,
    0xa6227757a2bb0440, 71, 8,
};
static const uint64_t vector_rules_62370415_palette[] = {16383, -1, -2, 0, 9, 1, 126, -1};
static const struct Array vector_rules_62370415_arrays[] = {{a16_i8, 16, I8, 'a'}, {o16_i8, 16, I8, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch sign_spread_over_a_lane.
NOINLINE int32_t vector_rules_75283157(int32_t n) {
  i32x4 x = LOAD(i32x4, a16_i32);
  u32x4 sign = (u32x4)(x >> ((i32x4){31, 31, 31, 31}));
  STORE(u32x4, o16_i32, ((u32x4)x ^ sign) - sign);
  return 0;
}
static const uint64_t vector_rules_75283157_inputs[] = {
    0x875d061d0f4df0c0, 80, 1,
    0x875d061d0f4df0c0, 80, 32,
    0xb0cbe56297db0c4e, 40, 30,
    0x3cd6e12ce00980c5, 13, -1,
    0, 98, 1,
    0x9f7ac10469c261a0, 88, 1,
    0x2a01c055f140ee09, 119, 0x7ffffffe,
    0x2c4ef015e0359ce, 32, 31,
    0x4e309c5b4c7b2e3f, 28, 2,
    0x985286a402479b08, 230, 0,
    0xfdf1801f1b36536c, 57, -1,
    0, 98, 31,
};
static const uint64_t vector_rules_75283157_palette[] = {0, -3, 0x7fffffff, 9, 0, 32767, 0, 0x57671edd};
static const struct Array vector_rules_75283157_arrays[] = {{a16_i32, 16, I32, 'a'}, {o16_i32, 16, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch size_of_reinterpreted_lanes.
NOINLINE int32_t vector_rules_81415958(int32_t n) {
  i16x4 x = __builtin_convertvector(LOAD(i32x4, a4_i32), i16x4);
  i16x4 sign = x >> ((i16x4){15, 15, 15, 15});
  STORE(u16x4, o4_u16, (u16x4)((x + sign) ^ sign));
  return 0;
}
static const uint64_t vector_rules_81415958_inputs[] = {
    0x82e8968def110b40, 193, -1,
    0x51efc604688bfbe0, 6, 0,
    0x810ab6373946bee, 181, 14,
    0xb7c8eeb53b1db0ee, 121, 8,
    0xd42be27a46c712e0, 202, 0x7fffffff,
    0x14897ccc157bdc80, 130, 16,
    0x3cccc9c3c5642dd8, 0, -1,
    0x66ec07bdd0e8720, 209, 6,
    0x3cf24a117ff4cad8, 213, 0,
    0xc10498ae17e89660, 70, -1,
    0xbd17a7bc538bce0e, 97, 8,
    0x9d61157654854800, 26, -3,
};
static const uint64_t vector_rules_81415958_palette[] = {1, -225, 0x2a4617b6, 7, 224, 0x80000000, 1, 5};
static const struct Array vector_rules_81415958_arrays[] = {{a4_i32, 4, I32, 'a'}, {o4_u16, 4, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch vector_converted.
NOINLINE int32_t vector_rules_29627380(int32_t n) {
  i32x8 v = {1, 100, -3, 7};
  STORE(i32x8, o8_i32, __builtin_convertvector(__builtin_convertvector(v, i64x8), i32x8));
  return 0;
}
static const uint64_t vector_rules_29627380_inputs[] = {
    0x73ba839f2de6a441, 196, 0,
    0x73ba839f2de6a441, 32, 100,
    0x73ba839f2de6a441, 6, 0x235d2387,
    0x73ba839f2de6a441, 134, -2,
    0x73ba839f2de6a441, 190, 0,
    0x73ba839f2de6a441, 126, 0,
    0x73ba839f2de6a441, 188, -3,
    0x73ba839f2de6a441, 46, 0x7ffffffe,
    0x73ba839f2de6a441, 227, -1,
    0x73ba839f2de6a441, 17, 8,
    0x73ba839f2de6a441, 105, 0xffffffff80000000,
    0x73ba839f2de6a441, 55, 7,
};
static const uint64_t vector_rules_29627380_palette[] = {0x9612fc1a, -7, 0x7fffffff, 0x7fffffff, 0xb5d46ee3, 2, 0xbe85493a, 101};
static const struct Array vector_rules_29627380_arrays[] = {{o8_i32, 8, I32, 'o'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 0: return vector_rules_15665049(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 1: return vector_rules_43434313(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 2: return vector_rules_46379846(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 3: return vector_rules_59301628(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 4: return vector_rules_13057819(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 5: return vector_rules_43333166(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 6: return vector_rules_56745761(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 7: return vector_rules_93847700(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 8: return vector_rules_42179801(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 9: return vector_rules_44058326(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 10: return vector_rules_51667940(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 11: return vector_rules_63960562(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 12: return vector_rules_66615802(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 13: return vector_rules_69635573(in[0]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 14: return vector_rules_7380821(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 15: return vector_rules_84655587(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 16: return vector_rules_86594895(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 17: return vector_rules_8666480(in[0]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 18: return vector_rules_19655776(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 19: return vector_rules_25032047(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 20: return vector_rules_38188122(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 21: return vector_rules_39345493(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 22: return vector_rules_96280908(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 23: return vector_rules_9798174(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 24: return vector_rules_98374237(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 25: return vector_rules_25101707(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 26: return vector_rules_25655058(in[0]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 27: return vector_rules_27136900(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 28: return vector_rules_43146558(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 29: return vector_rules_4760021(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 30: return vector_rules_56183138(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 31: return vector_rules_63609965(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 32: return vector_rules_67314420(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 33: return vector_rules_701875(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 34: return vector_rules_18648585(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 35: return vector_rules_22707974(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 36: return vector_rules_59723955(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 37: return vector_rules_76358059(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 38: return vector_rules_95013521(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 39: return vector_rules_52974889(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 40: return vector_rules_37641716(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 41: return vector_rules_4552103(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 42: return vector_rules_27876514(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 43: return vector_rules_74344216(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 44: return vector_rules_43457678(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 45: return vector_rules_85965748(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 46: return vector_rules_63181216(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 47: return vector_rules_33490548(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 48: return vector_rules_47419342(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 49: return vector_rules_49902015(in[0], in[1]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 50: return vector_rules_64387717(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 51: return vector_rules_91453478(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 52: return vector_rules_29711710(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 53: return vector_rules_76179172(vector_rules_76179172_argument0[in[0]], vector_rules_76179172_argument1[in[1]]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 54: return vector_rules_63499729(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 55: return vector_rules_80459627(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 56: return Bits(vector_rules_39838201(in[0]));
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 57: return Bits(vector_rules_53677379(in[0]));
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 58: return vector_rules_43307353(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 59: return vector_rules_49486934(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 60: return vector_rules_6887367(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 61: return vector_rules_84400064(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 62: return vector_rules_87337679(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 63: return vector_rules_28544115(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 64: return vector_rules_74987465(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 65: return vector_rules_7328169(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 66: return vector_rules_79723326(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 67: return Bits(vector_rules_81906528(in[0]));
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 68: return vector_rules_23756717(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 69: return vector_rules_27982651(a12_u32 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 70: return vector_rules_5057582(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 71: return vector_rules_74369559(a12_u64 + in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 72: return Bits(vector_rules_54422156(in[0]));
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 73: return vector_rules_57374339(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 74: return vector_rules_68744118(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 75: return vector_rules_75898297(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 76: return vector_rules_10983115(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 77: return vector_rules_15023463(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 78: return vector_rules_20566738(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 79: return vector_rules_31991005(in[0]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 80: return vector_rules_396563(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 81: return vector_rules_43742575(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 82: return vector_rules_58596647(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 83: return vector_rules_98999837(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 84: return vector_rules_13482738(vector_rules_13482738_argument0[in[0]], vector_rules_13482738_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 85: return vector_rules_61383624(vector_rules_61383624_argument0[in[0]], vector_rules_61383624_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 86: return vector_rules_2004033(vector_rules_2004033_argument0[in[0]], vector_rules_2004033_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 87: return vector_rules_53411671(vector_rules_53411671_argument0[in[0]], vector_rules_53411671_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 88: return vector_rules_12730532(vector_rules_12730532_argument0[in[0]], vector_rules_12730532_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 89: return vector_rules_86811550(vector_rules_86811550_argument0[in[0]], vector_rules_86811550_argument1[in[1]]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 90: return vector_rules_22230594(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 91: return vector_rules_71671288(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 92: return vector_rules_23381438(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 93: return vector_rules_38883460(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 94: return vector_rules_19758151(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 95: return vector_rules_2614756(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 96: return vector_rules_58207332(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 97: return vector_rules_63592555(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 98: return vector_rules_16238546(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 99: return vector_rules_35401540(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 100: return vector_rules_48884071(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 101: return vector_rules_92571741(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 102: return vector_rules_21470438(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 103: return vector_rules_29380549(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 104: return vector_rules_39421161(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 105: return vector_rules_97017436(in[0]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 106: return vector_rules_21786270(in[0], in[1]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 107: return vector_rules_40449444(vector_rules_40449444_argument0[in[0]], vector_rules_40449444_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 108: return vector_rules_92043709(vector_rules_92043709_argument0[in[0]], vector_rules_92043709_argument1[in[1]]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 109: return vector_rules_96369580(in[0], in[1]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 110: return vector_rules_19289081(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 111: return vector_rules_34651843(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 112: return vector_rules_40784076(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 113: return vector_rules_95776971(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 114: return vector_rules_23375433(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 115: return vector_rules_73988083(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 116: return vector_rules_79364604(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 117: return vector_rules_67258628(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 118: return vector_rules_80334749(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 119: return vector_rules_94820263(in[0], in[1], in[2]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 120: return vector_rules_33301960(vector_rules_33301960_argument0[in[0]], vector_rules_33301960_argument1[in[1]]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
  case 121: return vector_rules_47140722(vector_rules_47140722_argument0[in[0]], vector_rules_47140722_argument1[in[1]]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 122: return vector_rules_13149194(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 123: return vector_rules_54757176(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 124: return vector_rules_63671984(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 125: return vector_rules_68747199(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 126: return vector_rules_71753390(in[0]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 127: return vector_rules_13999658(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 128: return vector_rules_27108531(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 129: return vector_rules_64521616(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 130: return vector_rules_71922079(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 131: return vector_rules_29471820(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 132: return vector_rules_62370415(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 133: return vector_rules_75283157(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 134: return vector_rules_81415958(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 135: return vector_rules_29627380(in[0]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_15665049", 0, vector_rules_15665049_inputs, 12, 3, vector_rules_15665049_palette, vector_rules_15665049_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_43434313", 1, vector_rules_43434313_inputs, 12, 3, vector_rules_43434313_palette, vector_rules_43434313_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_46379846", 2, vector_rules_46379846_inputs, 12, 3, vector_rules_46379846_palette, vector_rules_46379846_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_59301628", 3, vector_rules_59301628_inputs, 12, 3, vector_rules_59301628_palette, vector_rules_59301628_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_13057819", 4, vector_rules_13057819_inputs, 12, 3, vector_rules_13057819_palette, vector_rules_13057819_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_43333166", 5, vector_rules_43333166_inputs, 12, 3, vector_rules_43333166_palette, vector_rules_43333166_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_56745761", 6, vector_rules_56745761_inputs, 12, 3, vector_rules_56745761_palette, vector_rules_56745761_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_93847700", 7, vector_rules_93847700_inputs, 12, 3, vector_rules_93847700_palette, vector_rules_93847700_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_42179801", 8, vector_rules_42179801_inputs, 12, 3, vector_rules_42179801_palette, vector_rules_42179801_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_44058326", 9, vector_rules_44058326_inputs, 12, 3, vector_rules_44058326_palette, vector_rules_44058326_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_51667940", 10, vector_rules_51667940_inputs, 12, 3, vector_rules_51667940_palette, vector_rules_51667940_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63960562", 11, vector_rules_63960562_inputs, 12, 3, vector_rules_63960562_palette, vector_rules_63960562_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_66615802", 12, vector_rules_66615802_inputs, 12, 3, vector_rules_66615802_palette, vector_rules_66615802_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_69635573", 13, vector_rules_69635573_inputs, 12, 3, vector_rules_69635573_palette, vector_rules_69635573_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vector_rules_7380821", 14, vector_rules_7380821_inputs, 12, 3, vector_rules_7380821_palette, vector_rules_7380821_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_84655587", 15, vector_rules_84655587_inputs, 12, 3, vector_rules_84655587_palette, vector_rules_84655587_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_86594895", 16, vector_rules_86594895_inputs, 12, 3, vector_rules_86594895_palette, vector_rules_86594895_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_8666480", 17, vector_rules_8666480_inputs, 12, 3, vector_rules_8666480_palette, vector_rules_8666480_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vector_rules_19655776", 18, vector_rules_19655776_inputs, 12, 4, vector_rules_19655776_palette, vector_rules_19655776_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_25032047", 19, vector_rules_25032047_inputs, 12, 4, vector_rules_25032047_palette, vector_rules_25032047_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_38188122", 20, vector_rules_38188122_inputs, 12, 4, vector_rules_38188122_palette, vector_rules_38188122_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_39345493", 21, vector_rules_39345493_inputs, 12, 4, vector_rules_39345493_palette, vector_rules_39345493_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_96280908", 22, vector_rules_96280908_inputs, 12, 4, vector_rules_96280908_palette, vector_rules_96280908_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_9798174", 23, vector_rules_9798174_inputs, 12, 4, vector_rules_9798174_palette, vector_rules_9798174_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_98374237", 24, vector_rules_98374237_inputs, 12, 4, vector_rules_98374237_palette, vector_rules_98374237_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_25101707", 25, vector_rules_25101707_inputs, 12, 3, vector_rules_25101707_palette, vector_rules_25101707_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_25655058", 26, vector_rules_25655058_inputs, 12, 3, vector_rules_25655058_palette, vector_rules_25655058_arrays},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_27136900", 27, vector_rules_27136900_inputs, 12, 3, vector_rules_27136900_palette, vector_rules_27136900_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_43146558", 28, vector_rules_43146558_inputs, 12, 3, vector_rules_43146558_palette, vector_rules_43146558_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_4760021", 29, vector_rules_4760021_inputs, 12, 3, vector_rules_4760021_palette, vector_rules_4760021_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_56183138", 30, vector_rules_56183138_inputs, 12, 4, vector_rules_56183138_palette, vector_rules_56183138_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63609965", 31, vector_rules_63609965_inputs, 12, 4, vector_rules_63609965_palette, vector_rules_63609965_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_67314420", 32, vector_rules_67314420_inputs, 12, 4, vector_rules_67314420_palette, vector_rules_67314420_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_701875", 33, vector_rules_701875_inputs, 12, 4, vector_rules_701875_palette, vector_rules_701875_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_18648585", 34, vector_rules_18648585_inputs, 12, 3, vector_rules_18648585_palette, vector_rules_18648585_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_22707974", 35, vector_rules_22707974_inputs, 12, 3, vector_rules_22707974_palette, vector_rules_22707974_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_59723955", 36, vector_rules_59723955_inputs, 12, 3, vector_rules_59723955_palette, vector_rules_59723955_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_76358059", 37, vector_rules_76358059_inputs, 12, 3, vector_rules_76358059_palette, vector_rules_76358059_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_95013521", 38, vector_rules_95013521_inputs, 12, 3, vector_rules_95013521_palette, vector_rules_95013521_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_52974889", 39, vector_rules_52974889_inputs, 12, 3, vector_rules_52974889_palette, vector_rules_52974889_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_37641716", 40, vector_rules_37641716_inputs, 12, 3, vector_rules_37641716_palette, vector_rules_37641716_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_4552103", 41, vector_rules_4552103_inputs, 12, 3, vector_rules_4552103_palette, vector_rules_4552103_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_27876514", 42, vector_rules_27876514_inputs, 12, 3, vector_rules_27876514_palette, vector_rules_27876514_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_74344216", 43, vector_rules_74344216_inputs, 12, 3, vector_rules_74344216_palette, vector_rules_74344216_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_43457678", 44, vector_rules_43457678_inputs, 12, 3, vector_rules_43457678_palette, vector_rules_43457678_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_85965748", 45, vector_rules_85965748_inputs, 12, 3, vector_rules_85965748_palette, vector_rules_85965748_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63181216", 46, vector_rules_63181216_inputs, 12, 3, vector_rules_63181216_palette, vector_rules_63181216_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_33490548", 47, vector_rules_33490548_inputs, 12, 3, vector_rules_33490548_palette, vector_rules_33490548_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_47419342", 48, vector_rules_47419342_inputs, 12, 3, vector_rules_47419342_palette, vector_rules_47419342_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_49902015", 49, vector_rules_49902015_inputs, 12, 4, vector_rules_49902015_palette, vector_rules_49902015_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vector_rules_64387717", 50, vector_rules_64387717_inputs, 12, 4, vector_rules_64387717_palette, vector_rules_64387717_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_91453478", 51, vector_rules_91453478_inputs, 12, 4, vector_rules_91453478_palette, vector_rules_91453478_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_29711710", 52, vector_rules_29711710_inputs, 12, 4, vector_rules_29711710_palette, vector_rules_29711710_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_76179172", 53, vector_rules_76179172_inputs, 12, 4, vector_rules_76179172_palette, vector_rules_76179172_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63499729", 54, vector_rules_63499729_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_80459627", 55, vector_rules_80459627_inputs, 12, 5, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_39838201", 56, vector_rules_39838201_inputs, 12, 3, vector_rules_39838201_palette, vector_rules_39838201_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_53677379", 57, vector_rules_53677379_inputs, 12, 3, vector_rules_53677379_palette, vector_rules_53677379_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_43307353", 58, vector_rules_43307353_inputs, 12, 3, vector_rules_43307353_palette, vector_rules_43307353_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_49486934", 59, vector_rules_49486934_inputs, 12, 3, vector_rules_49486934_palette, vector_rules_49486934_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_6887367", 60, vector_rules_6887367_inputs, 12, 3, vector_rules_6887367_palette, vector_rules_6887367_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_84400064", 61, vector_rules_84400064_inputs, 12, 3, vector_rules_84400064_palette, vector_rules_84400064_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_87337679", 62, vector_rules_87337679_inputs, 12, 3, vector_rules_87337679_palette, vector_rules_87337679_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_28544115", 63, vector_rules_28544115_inputs, 12, 3, vector_rules_28544115_palette, vector_rules_28544115_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_74987465", 64, vector_rules_74987465_inputs, 12, 3, vector_rules_74987465_palette, vector_rules_74987465_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_7328169", 65, vector_rules_7328169_inputs, 12, 4, vector_rules_7328169_palette, vector_rules_7328169_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_79723326", 66, vector_rules_79723326_inputs, 12, 4, vector_rules_79723326_palette, vector_rules_79723326_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_81906528", 67, vector_rules_81906528_inputs, 12, 3, vector_rules_81906528_palette, vector_rules_81906528_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_23756717", 68, vector_rules_23756717_inputs, 12, 4, vector_rules_23756717_palette, vector_rules_23756717_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_27982651", 69, vector_rules_27982651_inputs, 12, 4, vector_rules_27982651_palette, vector_rules_27982651_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_5057582", 70, vector_rules_5057582_inputs, 12, 4, vector_rules_5057582_palette, vector_rules_5057582_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_74369559", 71, vector_rules_74369559_inputs, 12, 4, vector_rules_74369559_palette, vector_rules_74369559_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_54422156", 72, vector_rules_54422156_inputs, 12, 3, vector_rules_54422156_palette, vector_rules_54422156_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_57374339", 73, vector_rules_57374339_inputs, 12, 3, vector_rules_57374339_palette, vector_rules_57374339_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_68744118", 74, vector_rules_68744118_inputs, 12, 3, vector_rules_68744118_palette, vector_rules_68744118_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_75898297", 75, vector_rules_75898297_inputs, 12, 3, vector_rules_75898297_palette, vector_rules_75898297_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_10983115", 76, vector_rules_10983115_inputs, 12, 3, vector_rules_10983115_palette, vector_rules_10983115_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_15023463", 77, vector_rules_15023463_inputs, 12, 3, vector_rules_15023463_palette, vector_rules_15023463_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_20566738", 78, vector_rules_20566738_inputs, 12, 3, vector_rules_20566738_palette, vector_rules_20566738_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_31991005", 79, vector_rules_31991005_inputs, 12, 3, vector_rules_31991005_palette, vector_rules_31991005_arrays},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_396563", 80, vector_rules_396563_inputs, 12, 3, vector_rules_396563_palette, vector_rules_396563_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_43742575", 81, vector_rules_43742575_inputs, 12, 4, vector_rules_43742575_palette, vector_rules_43742575_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_58596647", 82, vector_rules_58596647_inputs, 12, 3, vector_rules_58596647_palette, vector_rules_58596647_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_98999837", 83, vector_rules_98999837_inputs, 12, 3, vector_rules_98999837_palette, vector_rules_98999837_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_13482738", 84, vector_rules_13482738_inputs, 12, 4, vector_rules_13482738_palette, vector_rules_13482738_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_61383624", 85, vector_rules_61383624_inputs, 12, 4, vector_rules_61383624_palette, vector_rules_61383624_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_2004033", 86, vector_rules_2004033_inputs, 12, 4, vector_rules_2004033_palette, vector_rules_2004033_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_53411671", 87, vector_rules_53411671_inputs, 12, 4, vector_rules_53411671_palette, vector_rules_53411671_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_12730532", 88, vector_rules_12730532_inputs, 12, 4, vector_rules_12730532_palette, vector_rules_12730532_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_86811550", 89, vector_rules_86811550_inputs, 12, 4, vector_rules_86811550_palette, vector_rules_86811550_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_22230594", 90, vector_rules_22230594_inputs, 12, 3, vector_rules_22230594_palette, vector_rules_22230594_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_71671288", 91, vector_rules_71671288_inputs, 12, 3, vector_rules_71671288_palette, vector_rules_71671288_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_23381438", 92, vector_rules_23381438_inputs, 12, 4, vector_rules_23381438_palette, vector_rules_23381438_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_38883460", 93, vector_rules_38883460_inputs, 12, 4, vector_rules_38883460_palette, vector_rules_38883460_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_19758151", 94, vector_rules_19758151_inputs, 12, 3, vector_rules_19758151_palette, vector_rules_19758151_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_2614756", 95, vector_rules_2614756_inputs, 12, 3, vector_rules_2614756_palette, vector_rules_2614756_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_58207332", 96, vector_rules_58207332_inputs, 12, 3, vector_rules_58207332_palette, vector_rules_58207332_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63592555", 97, vector_rules_63592555_inputs, 12, 3, vector_rules_63592555_palette, vector_rules_63592555_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_16238546", 98, vector_rules_16238546_inputs, 12, 3, vector_rules_16238546_palette, vector_rules_16238546_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_35401540", 99, vector_rules_35401540_inputs, 12, 3, vector_rules_35401540_palette, vector_rules_35401540_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_48884071", 100, vector_rules_48884071_inputs, 12, 3, vector_rules_48884071_palette, vector_rules_48884071_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_92571741", 101, vector_rules_92571741_inputs, 12, 3, vector_rules_92571741_palette, vector_rules_92571741_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_21470438", 102, vector_rules_21470438_inputs, 12, 3, vector_rules_21470438_palette, vector_rules_21470438_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_29380549", 103, vector_rules_29380549_inputs, 12, 3, vector_rules_29380549_palette, vector_rules_29380549_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_39421161", 104, vector_rules_39421161_inputs, 12, 3, vector_rules_39421161_palette, vector_rules_39421161_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_97017436", 105, vector_rules_97017436_inputs, 12, 3, vector_rules_97017436_palette, vector_rules_97017436_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vector_rules_21786270", 106, vector_rules_21786270_inputs, 12, 4, vector_rules_21786270_palette, vector_rules_21786270_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_40449444", 107, vector_rules_40449444_inputs, 12, 4, vector_rules_40449444_palette, vector_rules_40449444_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_92043709", 108, vector_rules_92043709_inputs, 12, 4, vector_rules_92043709_palette, vector_rules_92043709_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_96369580", 109, vector_rules_96369580_inputs, 12, 4, vector_rules_96369580_palette, vector_rules_96369580_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_19289081", 110, vector_rules_19289081_inputs, 12, 3, vector_rules_19289081_palette, vector_rules_19289081_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_34651843", 111, vector_rules_34651843_inputs, 12, 3, vector_rules_34651843_palette, vector_rules_34651843_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_40784076", 112, vector_rules_40784076_inputs, 12, 3, vector_rules_40784076_palette, vector_rules_40784076_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_95776971", 113, vector_rules_95776971_inputs, 12, 3, vector_rules_95776971_palette, vector_rules_95776971_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_23375433", 114, vector_rules_23375433_inputs, 12, 3, vector_rules_23375433_palette, vector_rules_23375433_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_73988083", 115, vector_rules_73988083_inputs, 12, 3, vector_rules_73988083_palette, vector_rules_73988083_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_79364604", 116, vector_rules_79364604_inputs, 12, 3, vector_rules_79364604_palette, vector_rules_79364604_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_67258628", 117, vector_rules_67258628_inputs, 12, 5, vector_rules_67258628_palette, vector_rules_67258628_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_80334749", 118, vector_rules_80334749_inputs, 12, 5, vector_rules_80334749_palette, vector_rules_80334749_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_94820263", 119, vector_rules_94820263_inputs, 12, 5, vector_rules_94820263_palette, vector_rules_94820263_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_33301960", 120, vector_rules_33301960_inputs, 12, 4, vector_rules_33301960_palette, vector_rules_33301960_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0 && (defined __clang__ || __GNUC__ >= 12)
    {"vector_rules_47140722", 121, vector_rules_47140722_inputs, 12, 4, vector_rules_47140722_palette, vector_rules_47140722_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_13149194", 122, vector_rules_13149194_inputs, 12, 3, vector_rules_13149194_palette, vector_rules_13149194_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_54757176", 123, vector_rules_54757176_inputs, 12, 3, vector_rules_54757176_palette, vector_rules_54757176_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_63671984", 124, vector_rules_63671984_inputs, 12, 3, vector_rules_63671984_palette, vector_rules_63671984_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_68747199", 125, vector_rules_68747199_inputs, 12, 3, vector_rules_68747199_palette, vector_rules_68747199_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_71753390", 126, vector_rules_71753390_inputs, 12, 3, vector_rules_71753390_palette, vector_rules_71753390_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vector_rules_13999658", 127, vector_rules_13999658_inputs, 12, 3, vector_rules_13999658_palette, vector_rules_13999658_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_27108531", 128, vector_rules_27108531_inputs, 12, 3, vector_rules_27108531_palette, vector_rules_27108531_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_64521616", 129, vector_rules_64521616_inputs, 12, 3, vector_rules_64521616_palette, vector_rules_64521616_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_71922079", 130, vector_rules_71922079_inputs, 12, 3, vector_rules_71922079_palette, vector_rules_71922079_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_29471820", 131, vector_rules_29471820_inputs, 12, 3, vector_rules_29471820_palette, vector_rules_29471820_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_62370415", 132, vector_rules_62370415_inputs, 12, 3, vector_rules_62370415_palette, vector_rules_62370415_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_75283157", 133, vector_rules_75283157_inputs, 12, 3, vector_rules_75283157_palette, vector_rules_75283157_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_81415958", 134, vector_rules_81415958_inputs, 12, 3, vector_rules_81415958_palette, vector_rules_81415958_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"vector_rules_29627380", 135, vector_rules_29627380_inputs, 12, 3, vector_rules_29627380_palette, vector_rules_29627380_arrays},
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
