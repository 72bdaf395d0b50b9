// near_miss_statements: expressions, stores and calls that a rule nearly fits. Each case is one
// small function, followed by its inputs. The wanted results come from the generator's evaluator,
// and no compiler. `optstone generate` writes this file: do not edit it. Most cases are built only
// with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O3 -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -Og -fno-tree-forwprop -fno-tree-fre -fif-conversion -fchecking -DALL %s -o %t -lm && %run %t
// RUN: %cc -O2 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
// RUN: %cc -O3 -fverify-intermediate-code -DALL %s -o %t -lm && %run %t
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
#define SIGN(order) (((order) > 0) - ((order) < 0))
#define LOAD(type, from) (*(type *)memcpy((type[1]){0}, from, sizeof(type)))
#define STORE(type, to, value) memcpy(to, (type[1]){value}, sizeof(type))
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && defined __BYTE_ORDER__
#define ENDIAN(little, big) big
#else
#define ENDIAN(little, big) little
#endif
static double Real(uint64_t at) {
  static const double reals[] = {0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 2.5, -2.5, 3.0, -3.0, 128.0, -128.0, 4.0, 9.0, 127.0, 255.0, 256.0, 65536.0, 16777216.0, 2147483648.0, -2147483648.0, 4294967296.0, 9.223372036854776e+18, (double)INFINITY, (double)-INFINITY, (double)NAN};
  return reals[at];
}
// The optimiser may assume nothing about such a function, as if it were in another library.
#ifdef __clang__
#define OPAQUE __attribute__((weak, noinline))
#else
#define OPAQUE __attribute__((noipa))
#endif
__attribute__((unused)) static volatile uintptr_t Zero;
#define HIDDEN(type, constraint, value)                                                            \
  __extension__({                                                                                  \
    type hidden = value;                                                                           \
    __asm__("" : constraint(hidden));                                                              \
    hidden;                                                                                        \
  })
// LOAD and STORE name the object as an operand. PEEK and POKE take its address, and clobber memory.
#ifdef __x86_64__
#define ASM_IN(type, ...) __extension__({ type in; __VA_ARGS__; in; })
#define ASM_LOAD(type, at) ASM_IN(type, __asm__("mov %1, %0" : "=r"(in) : "m"(*(at))))
#define ASM_PEEK(type, at)                                                                         \
  ASM_IN(type, __asm__ volatile("mov (%1), %0" : "=r"(in) : "r"(at) : "memory"))
#define ASM_STORE(type, at, value) __asm__("mov %1, %0" : "=m"(*(at)) : "r"((type)(value)))
#define ASM_POKE(type, at, value)                                                                  \
  __asm__ volatile("mov %1, (%0)" : : "r"(at), "r"((type)(value)) : "memory")
#else
#define ASM_LOAD(type, at) (*(at))
#define ASM_PEEK(type, at) (*(volatile type *)(at))
#define ASM_STORE(type, at, value) (*(at) = (value))
#define ASM_POKE(type, at, value) (*(volatile type *)(at) = (value))
#endif
#if __LDBL_MANT_DIG__ == 113
typedef long double Quad;
#define QUAD(number) number##L
#define QUAD_BUILTIN(name) __builtin_##name##l
#elif defined __SIZEOF_FLOAT128__
typedef __float128 Quad;
#define QUAD(number) number##Q
#define QUAD_BUILTIN(name) __builtin_##name##f128
#endif
#define COMPLEX(type, re, im) \
  ({ _Complex type z_; __real__ z_ = (re); __imag__ z_ = (im); z_; })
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

union Bytes16 {
  uint8_t u8[16];
  int8_t i8[16];
  uint16_t u16[8];
  int16_t i16[8];
  uint32_t u32[4];
  int32_t i32[4];
  uint64_t u64[2];
  int64_t i64[2];
};
typedef int16_t i16x16 __attribute__((vector_size(32)));
typedef int16_t i16x2 __attribute__((vector_size(4)));
typedef int32_t i32x16 __attribute__((vector_size(64)));
typedef int32_t i32x2 __attribute__((vector_size(8)));
typedef int64_t i64x16 __attribute__((vector_size(128)));
typedef uint16_t u16x16 __attribute__((vector_size(32)));
typedef uint16_t u16x4 __attribute__((vector_size(8)));
typedef uint32_t u32x16 __attribute__((vector_size(64)));
typedef uint32_t u32x2 __attribute__((vector_size(8)));
typedef uint64_t u64x4 __attribute__((vector_size(32)));
#if defined __FLT16_MANT_DIG__ && (!defined __clang__ || __clang_major__ >= 15 && (defined __SSE2__ || defined __aarch64__))
__attribute__((unused)) HARNESS _Float16 Made_half(uint64_t word) {
  return word == 1ull << 63 ? (_Float16)NAN : (_Float16)((int8_t)word / 2.0f);
}
__attribute__((unused)) HARNESS uint64_t Digest_half(_Float16 value) {
  return Bits(value);
}
#endif
#if defined __SIZEOF_INT128__
__attribute__((unused)) HARNESS unsigned __int128 Made_u128(uint64_t word) {
  unsigned __int128 number = (int64_t)word, one = 1;
  if ((int64_t)word == (int32_t)word)
    return number;
  return number << 64 ^ (word & 2 ? word & 1 ? (one << 64) - 1 : one * (word * 3) : 0);
}
__attribute__((unused)) HARNESS uint64_t Digest_u128(unsigned __int128 value) {
  uint64_t total = 0;
  for (volatile int by = 0; by < 128; by += 64)
    total = (total ^ total >> 32) * 31 + (uint64_t)(value >> by);
  return total;
}
#endif
#if __LDBL_MANT_DIG__ == 64
__attribute__((unused)) HARNESS long double Made_x87(uint64_t word) {
  return word == 1ull << 63 ? (long double)NAN : (long double)((int8_t)word / 2.0f);
}
__attribute__((unused)) HARNESS uint64_t Digest_x87(long double value) {
  uint64_t halves[2] = {0};
  memcpy(halves, &value, 10);
  return value == value ? halves[0] + halves[1] : 1;
}
#endif
uint8_t a16_u8[16];
uint8_t a24_u8[24];
uint16_t a32_u16[32];
uint32_t a32_u32[32];
int32_t a4_i32[4];
int64_t a4_i64[4];
int8_t a4_i8[4];
uint16_t a4_u16[4];
uint32_t a4_u32[4];
uint8_t a4_u8[4];
uint8_t a64_u8[64];
uint32_t a72_u32[72];
uint8_t a8_u8[8];
uint8_t b24_u8[24];
uint16_t b32_u16[32];
uint64_t b32_u64[32];
int16_t b72_i16[72];
int64_t b72_i64[72];
int16_t c72_i16[72];
uint16_t d32_u16[32];
float g_float;
int32_t g_i32;
int8_t g_i8;
uint32_t g_u32;
uint64_t g_u64;
uint8_t g_u8;
#if __LDBL_MANT_DIG__ == 64
long double g_x87;
uint64_t g_x87_words[1];
#endif
int32_t o_i32;
uint8_t o_u8;
float p_float;
int32_t p_i32;
float q_float;

struct aliases_1347388_node {
  uint8_t *a;
  uint8_t b;
};
struct aliases_1347388_node aliases_1347388_nodes;
static uint8_t * aliases_1347388_slot;
static uint64_t aliases_1347388_tally = 0x100000000ull;
uint8_t aliases_1347388_g = 1;
static uint8_t aliases_1347388_g2[3];
NOINLINE static uint32_t aliases_1347388_reuse(int32_t *as, int16_t *as2, uint8_t *as3, int32_t x2) {
  uint32_t total2 = 0;
  as3[0] = 0;
  total2 = total2 * 3 + (uint32_t)(int32_t)as3[0];
  as3[0] = 0;
  total2 = total2 * 3 + (uint32_t)(int32_t)as3[0];
  return total2;
}
NOINLINE static uint32_t aliases_1347388_reuse2(int64_t *as4, float *as5, uint8_t *as6, int32_t x3) {
  uint32_t total3 = 0;
  for (int32_t i = 0; i < (x3 & 3) + 1; i++) {
    if (x3 < 0x800000) {
      as4[0] = 1;
      total3 = total3 * 3 + (uint32_t)(int32_t)as4[0];
      as6[0] = (int8_t)x3;
      total3 = total3 * 3 + (uint32_t)(int32_t)as6[0];
    }
    as6[0] = 1;
  }
  return total3;
}
NOINLINE static uint64_t aliases_1347388_work(int32_t x, int32_t y) {
  uint32_t total = 1;
  struct aliases_1347388_node record = aliases_1347388_nodes;
  {
    int8_t *block = (int8_t *)malloc((16) * sizeof(int8_t));
    int32_t *got = HIDDEN(int32_t *, "+r", (int32_t *)(void *)(block));
    int16_t *got2 = HIDDEN(int16_t *, "+r", (int16_t *)(void *)(block));
    uint8_t *got3 = (uint8_t *)(void *)(block);
    aliases_1347388_reuse(got, got2, got3, y);
    total = total * 5 + (int32_t)got3[0];
    free(block);
  }
  {
    int8_t *block2 = (int8_t *)malloc((16) * sizeof(int8_t));
    int64_t *got4 = HIDDEN(int64_t *, "+r", (int64_t *)(void *)(block2));
    float *got5 = (float *)(void *)(block2);
    uint8_t *got6 = HIDDEN(uint8_t *, "+r", (uint8_t *)(void *)(block2));
    got6[0] = 0;
    uint32_t got7 = aliases_1347388_reuse2(got4, got5, got6, total);
    total = total * 5 + got7;
    total = total * 31 + (int32_t)got6[0];
    free(block2);
  }
  total = total * 5 + a4_u8[0];
  return (uint64_t)total;
}
NOINLINE uint64_t aliases_1347388_entry(int32_t x, int32_t y) {
  aliases_1347388_slot = a4_u8 + 2;
  aliases_1347388_nodes = ((struct aliases_1347388_node){a4_u8 + 2, 1});
  uint64_t outcome = 0;
  {
    outcome = aliases_1347388_work(x, y);
  }
  return (((outcome * 31 + aliases_1347388_tally) * 31 + aliases_1347388_g) * 31 + aliases_1347388_g2[0]) * 31 + aliases_1347388_g2[2];
}
NOINLINE uint64_t aliases_1347388(int32_t x, int32_t y) {
  uint64_t outcome = aliases_1347388_entry(x, y);
  aliases_1347388_nodes = (struct aliases_1347388_node){0};
  aliases_1347388_slot = 0;
  return outcome;
}
static const uint64_t aliases_1347388_inputs[] = {
    0xe2924a5e534684bb, 134, 1, 4,
    0xe17ed84b033c7, 98, -3, -4,
    0x29f13dc21fa0f07e, 200, 0x800000, 5,
    0xb4c005a113486ac6, 35, -1, -2,
    0xed82ffbcbc18c84f, 238, 0x800000, 0x54a773e7,
    0xe17ed84b033c7, 146, 32, 0,
    0x3830d8e988018e75, 157, 0x7fffffff, -3,
    0xb0d7373d3c65c0e3, 145, 15, 5,
};
static const uint64_t aliases_1347388_palette[] = {0x800000, 3, 0xffffffff80000000, 0, 0, 0x7ffffffe, 4, 0x80000000};
static const struct Array aliases_1347388_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};

#if defined ALL
NOINLINE int64_t arithmetic_47fb1_i64(int64_t x) {
  bool t1 = x < 0;
  int64_t t2 = (int64_t)t1;
  int64_t t3 = -t2;
  int64_t t4 = t3 | 1;
  return t4 * x;
}
static const uint64_t arithmetic_47fb1_i64_inputs[] = {
    0xe41e6be96338226, 0, 0xf1be194169cc7dda,
    0, 0, 0,
    0xea9b93ad, 0, 0xea9b93ad,
    6, 0, 6,
    0x144bb0bccc45c299, 0, 0x144bb0bccc45c299,
    8, 0, 8,
    3, 0, -3,
    0x3ad5d05f09d6d926, 0, 0x3ad5d05f09d6d926,
    1, 0, -1,
    0x7fffffffffffffff, 0, 0x8000000000000001,
    0x34028a0, 0, 0x34028a0,
    2, 0, -2,
};
#endif

static int32_t atomics_3118268_g;
int32_t * atomics_3118268_slot2;
int32_t * atomics_3118268_slot;
static uint64_t atomics_3118268_tally = 0x8000ull;
static uint64_t atomics_3118268_work(int32_t x, int32_t y, int16_t z) {
  uint64_t total = 0;
  total = total * 5 + (a4_i32 + 1)[0];
  int32_t got = __atomic_exchange_n(a4_i32 + 1, -0x4000, __ATOMIC_RELAXED);
  total = total * 5 + got;
  if (atomics_3118268_g != -0x4000) {
    if (a4_i32 + 0 == a4_i32 + 1) {
      (a4_i32 + 1)[0] = x / 0x2000;
      total = total * 3 + atomics_3118268_slot2[0];
    }
    if ((uint8_t)(x > 0x2000 ? a4_i32 + 1 : atomics_3118268_slot)[0] == 1)
      return total;
  }
  atomics_3118268_slot2[0] = 0x4000;
  uint32_t bit = (uint32_t)1 << 31;
  int32_t got2 = __atomic_fetch_nand(atomics_3118268_slot, bit, __ATOMIC_SEQ_CST);
  total = total * 5 + got2;
  x = ~(z < 0x3fff ? 0x4001 : 1);
  return total;
}
NOINLINE uint64_t atomics_3118268_entry(int32_t x, int32_t y, int16_t z) {
  atomics_3118268_slot = a4_i32 + 1;
  atomics_3118268_slot2 = a4_i32 + 1;
  uint64_t outcome = 0;
  {
    outcome = atomics_3118268_work(x, y, z);
  }
  return outcome * 31 + atomics_3118268_tally;
}
NOINLINE uint64_t atomics_3118268(int32_t x, int32_t y, int16_t z) {
  uint64_t outcome = atomics_3118268_entry(x, y, z);
  atomics_3118268_slot2 = 0;
  atomics_3118268_slot = 0;
  return outcome;
}
static const uint64_t atomics_3118268_inputs[] = {
    0x76c59d407ff97c38, 154, 4, 16384, 0,
    0x5cda75cdde30e41f, 70, -31, 0xffffffffd7d0fd72, 0,
    0x4500017be9273b7d, 151, 16385, 1, 13148,
    0x44ffc92d054f9cb9, 50, 1, -3, 1,
    0xf1659da36edc07b2, 166, -16384, 0x17c7f52a, -31,
    0xed4ffad14aefce9f, 78, 16385, 16384, 25009,
    0x5628f78781bc4fd5, 82, 0x7fffffff, 16384, -20423,
    0x743dab24481136a0, 77, -8193, 0x7fffffff, 32766,
};
static const uint64_t atomics_3118268_palette[] = {16384, 16385, 0x7ffffffe, -2, -16384, 4, 7, -16384};
static const struct Array atomics_3118268_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};

#if defined ALL && defined __x86_64__ && !defined __riscv
struct atomics_7072749_node {
  uint16_t a;
  uint16_t b;
  struct atomics_7072749_node *c;
  uint16_t *d;
  uint16_t e;
  uint16_t f;
  uint16_t g;
  uint16_t h;
};
static _Thread_local struct atomics_7072749_node atomics_7072749_nodes;
static _Atomic uint32_t atomics_7072749_count;
static uint64_t atomics_7072749_tally;
static uint16_t atomics_7072749_g = 0x6050;
OPAQUE uint64_t atomics_7072749_work(uint16_t x, uint16_t y, uint16_t z) {
  uint32_t total = 0;
  ASM_STORE(uint16_t, &atomics_7072749_nodes.e, 7);
  (void)__atomic_store_n(a4_u16, 0xd269, __ATOMIC_RELAXED);
  uint16_t by = (uint16_t)6;
  uint16_t got = __atomic_fetch_nand(&atomics_7072749_nodes.h, by, __ATOMIC_RELEASE);
  total = total * 31 + (uint16_t)(got & by);
  total = total * 31 + (got >= (uint16_t)-by ? (uint16_t)(got & by) : z);
  uint16_t wanted = atomics_7072749_nodes.d[0];
  uint16_t got4 = __atomic_compare_exchange_n(atomics_7072749_nodes.d, &wanted, z, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  total = total * 5 + got4;
  uint16_t got5 = __atomic_load_n(a4_u16 + 3, __ATOMIC_ACQUIRE);
  total = total * 5 + got5;
  atomics_7072749_count = 1;
  total = total * 3 + atomics_7072749_count;
  return (uint64_t)total;
}
NOINLINE uint64_t atomics_7072749_entry(uint16_t x, uint16_t y, uint16_t z) {
  atomics_7072749_nodes = ((struct atomics_7072749_node){0x2d96, 7, &atomics_7072749_nodes, a4_u16 + 3, 3, 0x2d96, 4, 0x2d95});
  uint64_t outcome = 0;
  {
    outcome = atomics_7072749_work(x, y, z);
  }
  return ((((((outcome * 31 + atomics_7072749_tally) * 31 + atomics_7072749_g) * 31 + atomics_7072749_nodes.a) * 31 + atomics_7072749_nodes.b) * 31 + atomics_7072749_nodes.e) * 31 + atomics_7072749_nodes.g) * 31 + atomics_7072749_nodes.h;
}
NOINLINE uint64_t atomics_7072749(uint16_t x, uint16_t y, uint16_t z) {
  uint64_t outcome = atomics_7072749_entry(x, y, z);
  atomics_7072749_nodes = (struct atomics_7072749_node){0};
  atomics_7072749_count = 0;
  return outcome;
}
static const uint64_t atomics_7072749_inputs[] = {
    0x37aea9d520c93548, 155, 30, 53865, 5,
    0x522621ef22d9e2d0, 86, 11670, 11669, 52450,
    0xb456a1fb6baf2314, 212, 1, 2, 11672,
    0xff6f6b6718037d47, 146, 6, 1, 5,
    0x51a82e88135d0aeb, 81, 65535, 53864, 5,
    0xe7e51ecc6c790be2, 235, 32767, 32767, 32767,
    0x2583b275b5196208, 8, 1, 0, 0,
    0xebeadc3655445b0a, 66, 65530, 65534, 2,
};
static const uint64_t atomics_7072749_palette[] = {5, 32768, 7, 6, 0, -1, 53865, -3};
static const struct Array atomics_7072749_arrays[] = {{a4_u16, 4, U16, 'a'}, {0}};
#endif

#if !defined __riscv
static int8_t atomics_8022555_g3;
static int8_t atomics_8022555_g;
static volatile uint8_t atomics_8022555_v;
int8_t atomics_8022555_g2 = 2;
static uint64_t atomics_8022555_tally;
static inline uint64_t atomics_8022555_work(int8_t x, uint64_t y, uint8_t z) {
  uint64_t total = 0;
  x |= y;
  int8_t got = __atomic_exchange_n(x >= z ? a4_i8 : &atomics_8022555_g3, ~(y >= 0xffffffffffffffb7ull ? (y <= z ? (z != total ? (int8_t *)(((uintptr_t)(&atomics_8022555_g3) ^ Zero) + Zero) : &atomics_8022555_g3) : a4_i8 + 3) : a4_i8 + 3)[0], __ATOMIC_ACQUIRE);
  total = total * 31 + got;
  (void)__sync_val_compare_and_swap(&atomics_8022555_g, atomics_8022555_g, a4_i8[0]);
  atomics_8022555_g = (int8_t)~atomics_8022555_g3;
  atomics_8022555_v &= (uint32_t)73;
  total = total * 3 + atomics_8022555_g2;
  return total;
}
NOINLINE uint64_t atomics_8022555_entry(int8_t x, uint64_t y, uint8_t z) {
  uint64_t outcome = 0;
  {
    outcome = atomics_8022555_work(x, y, z);
  }
  return ((outcome * 31 + atomics_8022555_tally) * 31 + atomics_8022555_g3) * 31 + atomics_8022555_v;
}
NOINLINE uint64_t atomics_8022555(int8_t x, uint64_t y, uint8_t z) {
  uint64_t outcome = atomics_8022555_entry(x, y, z);
  atomics_8022555_g3 = 0;
  atomics_8022555_g = 0;
  atomics_8022555_v = 0;
  return outcome;
}
static const uint64_t atomics_8022555_inputs[] = {
    0x30356a8f504869ba, 185, -72, -2, 1,
    0x20b0bf839c2ec2f3, 167, 31, 30, 0,
    0x5306e211f68644e4, 43, -73, 2, 224,
    0xdbe67203f353daa1, 237, 7, -2, 3,
    0x73d7ffc375e3735f, 235, 54, 54, 127,
    0xbb8a93f22d34ad0c, 100, 1, 74, 73,
    0x31b0179922059c28, 18, 31, 8, 7,
    0x96fbc1197952e7ff, 102, -31, 31, 74,
};
static const uint64_t atomics_8022555_palette[] = {74, 31, 254, 7, 32, 72, 244, 74};
static const struct Array atomics_8022555_arrays[] = {{a4_i8, 4, I8, 'a'}, {0}};
#endif

NOINLINE uint64_t bytes_3217135(int32_t x) {
  uint64_t sum = 0;
  sum = sum * 31 + (((uint64_t)a64_u8[3] << 56) ^ ((uint64_t)a64_u8[4] << 48) ^ ((uint64_t)a64_u8[5] << 40) ^ ((uint64_t)a64_u8[6] << 32) ^ ((uint64_t)a64_u8[7] << 24) ^ ((uint64_t)a64_u8[8] << 16) ^ ((uint64_t)a64_u8[9] << 8) ^ (uint64_t)a64_u8[10]);
  if (x < 179) {
    memset(a64_u8 + 43, 0, 8);
  } else {
    memmove(a64_u8 + 44, a64_u8 + 40, (uint32_t)x % 9);
  }
  sum = sum * 31 + (LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]);
  if (LOAD(int16_t, a64_u8 + 50) != 0) {
    a64_u8[3] = (uint64_t)(LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]) >> 0;
    a64_u8[4] = (uint64_t)(LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]) >> 16;
    a64_u8[5] = (uint64_t)(LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]) >> 16;
    a64_u8[6] = (uint64_t)(LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]) >> 24;
  }
  {
    uint8_t s[64] = {a64_u8[48]};
    uint8_t *e = s;
    memcpy(e + (x & 3), s + 46, 4);
    if (a64_u8[43] >= LOAD(int16_t, e + 39))
      s[50] = 1u;
    memmove(a64_u8, e, 64);
  }
  {
    uint8_t s2[64] = {a64_u8[46]};
    uint8_t *e2 = s2;
    memmove(s2 + 43, a64_u8 + 45, 8);
    memmove(a64_u8, e2, 64);
  }
  return sum ^ (LOAD(int16_t, a64_u8 + 50) >= 3 ? LOAD(uint8_t, a64_u8 + 46) : a64_u8[42]);
}
static const uint64_t bytes_3217135_inputs[] = {
    ENDIAN(0xaf52e2d3b425ac9a, 0xaf52e2d3b425acb9), 74, 44,
    ENDIAN(0x3b8389f39ad9c57d, 0x3b8389f39ad9b7af), 120, 32,
    ENDIAN(0xf2101a5578ee3e58, 0xf2101a5578ee1f96), 39, 0xffffffff80000000,
    ENDIAN(0x7417a79878ea715b, 0x7417a79878ea7199), 68, 0xffffffff80000000,
    0xab6c51289e46c4c3, 139, 1,
    0xbfeda2d2c4f8a8b2, 130, 0xffffffff80000000,
};
static const uint64_t bytes_3217135_palette[] = {0x7ffffffe, -1, 40, 2, 0x8000000000000001, 15, -10, 0};
static const struct Array bytes_3217135_arrays[] = {{a64_u8, 64, U8, 'a'}, {0}};

NOINLINE uint64_t bytes_3452696(int64_t y) {
  uint64_t sum = 0;
  int64_t b[8] = {(int64_t)16, y};
  b[7] = (uint64_t)b[6];
  STORE(uint32_t, b + 6, (uint64_t)b[7] + 8ll);
  memcpy(a64_u8, b, 64);
  return sum ^ (y >> 16);
}
static const uint64_t bytes_3452696_inputs[] = {
    ENDIAN(0x3123f689512e2eb7, 0x808f143f3401fb67), 52, 0x7fffffffffffffff,
    ENDIAN(0x1a44f4886c643fb9, 0x454f154fb99d311), 5, -7,
    ENDIAN(0xf5cc4bae5eddf1d6, 0x6334aec5514413de), 151, 6,
    ENDIAN(0xdeed49ad7a1402d8, 0xe6fa8bdb18dbeb88), 74, 0x8000000000000000,
    ENDIAN(0xa0e799962832ab00, 0xcedeb8642b20e4d0), 29, 8,
    ENDIAN(0xc609374be3b80ea2, 0x917e09621c41dd6e), 67, -2,
};
static const uint64_t bytes_3452696_palette[] = {104, -8, -16, 16, 1, 2, 0x7fffffffffffffff, 9};
static const struct Array bytes_3452696_arrays[] = {{a64_u8, 64, U8, 'a'}, {0}};

NOINLINE uint64_t bytes_5238616(int8_t x, uint32_t y) {
  uint64_t sum = 0;
  memmove(a8_u8 + 3, a8_u8 + 2, 2);
  sum = sum * 31 + a8_u8[6] * a8_u8[x & 1];
  if (LOAD(int16_t, a8_u8 + 1) != 49) {
    a8_u8[6] = (uint64_t)x >> 8;
    a8_u8[7] = (uint64_t)x >> 0;
  }
  for (int32_t i = 0; i < 2; i++) {
    sum = sum * 31 + (int32_t)((uint32_t)(a8_u8[6] * a8_u8[x & 1]) * (a8_u8[6] * a8_u8[x & 1]));
    a8_u8[1] = (uint64_t)LOAD(uint32_t, a8_u8) >> 0;
    a8_u8[2] = (uint64_t)LOAD(uint32_t, a8_u8) >> 8;
    a8_u8[3] = (uint64_t)LOAD(uint32_t, a8_u8) >> 16;
    a8_u8[4] = (uint64_t)LOAD(uint32_t, a8_u8) >> 24;
  }
  sum = sum * 31 + (SIGN(memcmp(a8_u8, a8_u8, 8)) > 0);
  STORE(uint64_t, a8_u8, -49);
  {
    uint8_t s[8] = {(uint8_t)(int32_t)((uint32_t)(a8_u8[6] * a8_u8[x & 1]) * (a8_u8[6] * a8_u8[x & 1]))};
    uint8_t *e = s;
    for (int32_t i2 = 0; i2 < 2; i2++) {
      sum = sum * 31 + (int32_t)((uint32_t)(a8_u8[6] * a8_u8[x & 1]) * (a8_u8[6] * a8_u8[x & 1]));
      sum = sum * 31 + (int8_t)a8_u8[2];
    }
    memset(s, 0, 6);
    for (int32_t i3 = 0; i3 < 3; i3++) {
      sum = sum * 31 + (((((uint64_t)e[0] << 24) | ((uint64_t)e[1] << 16)) ^ ((uint64_t)e[2] << 8)) | (uint64_t)e[3]);
      memmove(e + y % 5, a8_u8 + 2, 4);
    }
    memmove(a8_u8, e, 8);
  }
  return sum ^ (uint8_t)(a8_u8[0] * (int32_t)((uint32_t)(a8_u8[6] * a8_u8[x & 1]) * (a8_u8[6] * a8_u8[x & 1])));
}
static const uint64_t bytes_5238616_inputs[] = {
    ENDIAN(0x4a2cc5abdd6cd97d, 0x6aacc07edef2e17d), 73, -103, 5,
    0x8fbe0c1e3d609c21, 236, -127, 24,
    0x43764c8453498016, 210, 127, 0x68c739e,
    0x91112440ccbb7f95, 182, 127, 8,
    0x3e349743eaddb5f6, 125, 7, 8,
    ENDIAN(0x689871cf4e8a5961, 0x8fbe0c1e3d609c21), 92, -128, 0xfffffffe,
};
static const uint64_t bytes_5238616_palette[] = {128, -50, 3, 0xffffffff, -4, 4, 31, 0xffffffff};
static const struct Array bytes_5238616_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};

NOINLINE uint64_t bytes_701425(uint32_t x) {
  uint64_t sum = 0;
  union Bytes16 u = {{0}};
  memset(u.u8 + 6, 0, 8);
  u.u64[1] = u.i64[1];
  memmove(u.u8, u.u8, 16);
  u.u32[x & 3] = 7u;
  memcpy(a16_u8, u.u8, 16);
  return sum ^ (u.i8[4] ^ u.u16[3]);
}
static const uint64_t bytes_701425_inputs[] = {
    ENDIAN(0x56df90ab40a88813, 0xafb5956f51b929d1), 190, 0xfffffffe,
    ENDIAN(0x860421a7cb6ebb4f, 0x2629e19101dfd5c1), 66, 4,
    ENDIAN(0xf926c0017104736a, 0x87bdb717d6db0146), 18, 5,
    ENDIAN(0xbd781a5bc52a7841, 0xf8d321abfa84db4f), 217, 0xffffffff,
    ENDIAN(0xbd781a5bc52a7841, 0xf8d321abfa84db4f), 130, 7,
    ENDIAN(0xf926c0017104736a, 0x87bdb717d6db0146), 99, 0xfffffff9,
};
static const uint64_t bytes_701425_palette[] = {6, 4, 0, 4, 1, 4, 9, 1};
static const struct Array bytes_701425_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};

NOINLINE uint64_t bytes_7249424(uint64_t x, uint8_t y) {
  uint64_t sum = 0;
  uint8_t b[16] = {(uint8_t)x, (uint8_t)64, (uint8_t)0, y, (uint8_t)x, (uint8_t)x, (uint8_t)64, (uint8_t)256};
  uint8_t b2[16] = {(uint8_t)x, y, y, (uint8_t)x, (uint8_t)1, (uint8_t)20, (uint8_t)2, (uint8_t)-11};
  sum = sum * 31 + (((uint32_t)b[12] << 8) | ((uint32_t)b[13] << 8));
  STORE(int16_t, b + 7, x);
  sum = sum * 31 + SIGN(memcmp(b, b + 8, 8));
  memcpy(b2 + 5, b + 1, 4);
  memcpy(a16_u8, b, 16);
  return sum ^ (LOAD(uint32_t, b + 4) > 4u ? b[0] : y);
}
static const uint64_t bytes_7249424_inputs[] = {
    ENDIAN(0x32495f00c6bdcfd2, 0x9aaf8735fcdbb1ce), 169, 6, 255,
    0x76cecfa3fce9ec0b, 25, 0, 244,
    ENDIAN(0x86c928cce5db4943, 0x200d776eb22be15b), 206, -2, 255,
    ENDIAN(0x1884322ff8348f54, 0x3065620369f19a3e), 8, 0x1e8c072cec5fc270, 111,
    ENDIAN(0xc0289c9060663c5e, 0xc37d8a3e6542b502), 231, 10, 15,
    ENDIAN(0xd05c0c7849fa8cc7, 0x3c17225b84f4e767), 204, 16, 8,
};
static const uint64_t bytes_7249424_palette[] = {21, 111, 2, -1, 0, 1, 239, -4};
static const struct Array bytes_7249424_arrays[] = {{a16_u8, 16, U8, 'a'}, {0}};

static uint8_t calls_1179733_f(uint16_t a, uint16_t a2, int8_t a3, uint16_t a4, uint8_t a5, uint8_t a6, uint16_t a7, uint16_t a8) {
  uint8_t r = a8 >> 15;
  return a5 / 255;
}
static uint8_t calls_1179733_f2(uint16_t a, uint16_t a2, int8_t a3, uint16_t a4, uint8_t a5, uint8_t a6, uint16_t a7, uint16_t a8) {
  uint8_t r = a8 >> 15;
  return a5 / 256;
}
NOINLINE uint64_t calls_1179733(uint8_t x) {
  uint8_t got = 0;
  uint8_t got2 = 0;
  a4_u8[2] = a4_u8[2];
  got = calls_1179733_f(a4_u8[2], 0xfff6, -10, (uint16_t)((uint16_t)x + 0x1fff) | -(uint16_t)((uint16_t)((int16_t)x + (uint16_t)0x1fff) < (uint16_t)x), (uint16_t)((uint16_t)x + 0x1fff) | -(uint16_t)((uint16_t)((int16_t)x + (uint16_t)0x1fff) < (uint16_t)x), (uint16_t)a4_u8[2], (uint16_t)a4_u8[2] ^ 1, 7);
  if (x <= 4)
    got2 = calls_1179733_f2(1, 1, x & ~((uint8_t)0 << (got & 7)), 4, 0, got ^ 246, got, (uint32_t)(got ^ 246) << 8);
  return (uint64_t)got * 31 + got2;
}
static const uint64_t calls_1179733_inputs[] = {
    0x37604d2d5e1a6a2b, 196, 189,
    0xcb9451090cbfa55, 81, 0,
    0xcdefb6009d8ae5b7, 239, 246,
    0x9fe8691e65806f71, 67, 255,
    0xcafa5f221fbc64af, 24, 250,
    0xb4b1edb38ce35e60, 35, 246,
    0x30b9fc0ba2b23cbe, 93, 2,
    0x94012e2ff0fb10f2, 227, 128,
    0xc1ddcb73384ddf54, 14, 254,
    0xc6758455d952152, 32, 1,
    0xc6758455d952152, 32, 5,
    0xcc995798c782163b, 60, 3,
};
static const uint64_t calls_1179733_palette[] = {31, 2, 168, 4, -11, 7, 15, -11};
static const struct Array calls_1179733_arrays[] = {{a4_u8, 4, U8, 'a'}, {0}};

#if __LDBL_MANT_DIG__ == 64 && (__LDBL_MANT_DIG__ == 113 || defined __x86_64__ && defined __SIZEOF_FLOAT128__) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
static inline int32_t calls_1756550_f(Quad a, int32_t a2, long double a3, Quad a4, Quad a5, long double a6, Quad a7, Quad a8, long double a9, long double a10) {
  int32_t r = (int32_t)(0x1p-1073L - 0x98df417f7f236753p-65L);
  return r % 2;
}
NOINLINE int32_t calls_1756550_f2(int32_t a11, Quad a12, int32_t a13, Quad a14) {
  int32_t r2 = (int32_t)a14 ^ -3;
  return a14 >= (Quad)(int16_t)a11;
}
NOINLINE uint64_t calls_1756550(int32_t x, int32_t y) {
  int32_t got = 0;
  int32_t got2 = 0;
  int32_t got3 = 0;
  got = calls_1756550_f(QUAD(0x1p-1074), 0, (long double)y, -(Quad)(int16_t)y, y >> 20, (long double)(int8_t)x, (Quad)a4_i32[0] + -QUAD(2.5), (Quad)x, (long double)(int16_t)y * (long double)x, 0x1p-1074L);
  a4_i32[1] = got;
  for (int32_t i = 0; i < 3; i++) {
    got2 = calls_1756550_f2(y, QUAD(16777216.0), 0, y);
    a4_i32[0] ^= y;
  }
  got3 = calls_1756550_f((Quad)y, got, 0x1p-1074L, QUAD(0x1p-1074), (Quad)got, -1 * (long double)(uint8_t)a4_i32[2], got, QUAD_BUILTIN(copysign)((Quad)x, (Quad)(uint16_t)a4_i32[2]) * (Quad)a4_i32[2], (long double)(int64_t)(long double)got2, (long double)(uint16_t)x);
  return ((uint64_t)got * 31 + got2) * 31 + got3;
}
static const uint64_t calls_1756550_inputs[] = {
    0x94012e2ff0fb14b3, 107, 8, 2,
    0xabc57865285f4e44, 238, -2, 0x7fffffff,
    0x62d65e42326aca15, 126, 3, 2,
    0x4c6ec4c844035c18, 89, -2, 2,
    0xb2c924857281b9e8, 58, 0xffffffffd9596c97, -3,
    0x726bf9f41c95e968, 150, 0xffffffffcaa879ff, 0xffffffffcaa879ff,
    0xee72925f1465d5e7, 215, 0x40000002, 0xffffffff80000001,
    0xa94fd7945c953ecc, 139, -3, -3,
    0xfd3b8104e6bd7c67, 29, -3, 0xffffffff80000000,
    0x70db2d30a610928b, 47, 5, -2,
    0x95733d7e0455b8d9, 9, 0, 20,
    0x37201b63d86931ff, 53, -1, 0,
};
static const uint64_t calls_1756550_palette[] = {30, -1, 0, 0, 32, 0xffffffffbffffffe, -1, 0};
static const struct Array calls_1756550_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined ALL
struct calls_486307_s {
  int8_t a : 4;
  int8_t b : 1;
  int32_t c;
  int8_t d;
  int8_t e;
  int8_t f;
  int8_t g;
};
NOINLINE static struct calls_486307_s calls_486307_f(struct calls_486307_s a, int8_t a2, int8_t a3, struct calls_486307_s a4) {
  int8_t r = !a4.c;
  return a4;
}
NOINLINE static struct calls_486307_s calls_486307_f2(struct calls_486307_s a, int8_t a2, int8_t a3, struct calls_486307_s a4) {
  int8_t r = a4.c;
  return a4;
}
NOINLINE uint64_t calls_486307(int8_t x, int8_t y, int8_t z) {
  struct calls_486307_s got = {7};
  struct calls_486307_s got2 = {8, 7, 7, z, 8, 3, y};
  struct calls_486307_s got3 = {x, x, x, 9, z, 3, y};
  struct calls_486307_s got4 = {z, x, z, 0, y, 2, 7};
  got = calls_486307_f(((struct calls_486307_s){7, z, 7, y, 8, a4_i8[1], 8}), a4_i8[1], x, ((struct calls_486307_s){a4_i8[1], y, -8, 7, a4_i8[1], a4_i8[1], y}));
  got2 = calls_486307_f2(((struct calls_486307_s){3, x, 3, -7, -1, z, z}), x, 2, ((struct calls_486307_s){a4_i8[2], z, 8, 1, a4_i8[2], -8, x}));
  a4_i8[1] = 7;
  got3 = calls_486307_f(((struct calls_486307_s){y}), got2.g, 1, ((struct calls_486307_s){x, 7, z, 7, x, a4_i8[2], -8}));
  got4 = calls_486307_f2(((struct calls_486307_s){x, got3.g, 16, -8, 7, got3.f, x}), y / 4, 0, ((struct calls_486307_s){y / 4, 2, 7, z, y / 4, 7, got3.g}));
  return (((((((((((((((((((((((((((uint64_t)got.a * 31 + got.b) * 31 + got.c) * 31 + got.d) * 31 + got.e) * 31 + got.f) * 31 + got.g) * 31 + got2.a) * 31 + got2.b) * 31 + got2.c) * 31 + got2.d) * 31 + got2.e) * 31 + got2.f) * 31 + got2.g) * 31 + got3.a) * 31 + got3.b) * 31 + got3.c) * 31 + got3.d) * 31 + got3.e) * 31 + got3.f) * 31 + got3.g) * 31 + got4.a) * 31 + got4.b) * 31 + got4.c) * 31 + got4.d) * 31 + got4.e) * 31 + got4.f) * 31 + got4.g;
}
static const uint64_t calls_486307_inputs[] = {
    0x1ffb7191831301d1, 114, 1, 0, 2,
    0x43d3347b3049d37b, 82, 1, 0, -119,
    0xbf1fbad4e1fd6905, 92, -69, -1, 127,
    0x1b3bcac529a984ba, 191, 3, -60, -8,
    0xd36cb8eda65e5b33, 87, 3, 1, -62,
    0x417d939301409bb1, 235, -1, -8, -1,
    0x3e8857e11501d90b, 168, 111, 17, -128,
    0x9e975661dea34ffa, 163, -8, 126, 1,
    0x4e6e06ef9b746bfd, 160, 9, 10, 4,
    0xd5137c8000e08252, 22, -1, 126, -98,
    0xdbd6ed0cbd8f11ab, 228, 5, 4, 126,
    0xa20e6d07207e96cd, 13, 104, 127, 7,
};
static const uint64_t calls_486307_palette[] = {2, 15, 126, 9, 2, 4, 7, -128};
static const struct Array calls_486307_arrays[] = {{a4_i8, 4, I8, 'a'}, {0}};
#endif

#if defined ALL
struct calls_6_s {
  float a;
  int32_t b;
};
static struct calls_6_s calls_6_f(int32_t a, int32_t a2, int32_t a3, struct calls_6_s a4, int32_t a5, int32_t a6, int32_t a7, int32_t a8, int32_t a9, int32_t *a10) {
  int32_t r = (uint32_t)a2;
  a10[0] = 0x5c973dcd;
  return a4;
}
static struct calls_6_s calls_6_f2(int32_t a, int32_t a2, int32_t a3, struct calls_6_s a4, int32_t a5, int32_t a6, int32_t a7, int32_t a8, int32_t a9, int32_t *a10) {
  int32_t r = (uint32_t)(int16_t)a2;
  a10[0] = 0x5c973dcd;
  return a4;
}
NOINLINE uint64_t calls_6(int32_t x) {
  struct calls_6_s got = {(float)(int16_t)x};
  struct calls_6_s got2 = {(float)(uint16_t)x, x};
  struct calls_6_s got3 = {(float)x};
  got = calls_6_f(0, x, a4_i32[2], ((struct calls_6_s){(float)a4_i32[2], 0x5c973dcd}), x, (uint32_t)x, x | 1, a4_i32[2], -0x46d18466, a4_i32 + 1);
  got2 = calls_6_f2(0x780c8a3e, 8, x, ((struct calls_6_s){0.0f, x}), -0x5c973dce, 0x5c973dce, got.b, -0x43f9bae1, 0, a4_i32);
  got3 = calls_6_f2((uint32_t)x, -0x43f9bae1, 8, ((struct calls_6_s){(float)(int8_t)a4_i32[1], 0x780c8a3e}), -0x43f9bae1, 1, 0x780c8a3e, (int32_t)got2.a, 1u, a4_i32 + 1);
  return (((((uint64_t)(got.a > 1) * 31 + got.b) * 31 + (got2.a > 1)) * 31 + got2.b) * 31 + (got3.a > 1)) * 31 + got3.b;
}
static const uint64_t calls_6_inputs[] = {
    0x16f7062555428af7, 40, -2,
    0xffbd2a0ddabde952, 97, 0xffffffff80000000,
    0x16bbb9ab28d196dd, 48, 1,
    0x4cda0216c04e7073, 95, 0xffffffff80000000,
    0xca6c0e95f4cc438d, 209, 8,
    0xdfba7dcae062caae, 135, 0xffffffff80000000,
};
static const uint64_t calls_6_palette[] = {-1, 4, 0x80000000, 3, 0x7fffffff, 0x5c973dcc, 0xd41e08b1, 0xffffffffbc06451e};
static const struct Array calls_6_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};
#endif

#if defined __GNUC__
struct calls_6201072_s {
  uint32_t a : 11;
  uint8_t b : 2;
};
static uint32_t calls_6201072_f(struct calls_6201072_s a, uint32_t a2, uint32_t a3) {
  uint32_t r = a.b < 1 ? a.b : 1;
  return __builtin_clrsb(r);
}
NOINLINE static uint32_t calls_6201072_f2(uint32_t a4, uint32_t *a5, uint32_t a6, uint32_t a7) {
  uint32_t r2 = (a7 <= 0xfffffffau ? a7 : 0xfffffffau) ? __builtin_clz(a7 <= 0xfffffffau ? a7 : 0xfffffffau) : 64;
  return r2;
}
NOINLINE uint64_t calls_6201072(uint32_t x) {
  uint32_t got = 0;
  uint32_t got2 = 0;
  uint32_t got3 = 0;
  uint32_t got4 = 0;
  if (x == 0xfffffff9u)
    got = calls_6201072_f(((struct calls_6201072_s){0xfff7ffffu, 0x7ffff}), 1u, a4_u32[1]);
  got2 = calls_6201072_f2(0x7ffffu, a4_u32 + 1, 6u, got);
  got3 = calls_6201072_f(((struct calls_6201072_s){x, x}), abs(x), a4_u32[0]);
  got4 = calls_6201072_f(((struct calls_6201072_s){2u, 7}), 7u, 0x7ffffu);
  return (((uint64_t)got * 31 + got2) * 31 + got3) * 31 + got4;
}
static const uint64_t calls_6201072_inputs[] = {
    0xe2f7e5146d04ab7f, 154, 1,
    0x8a149aeab5cc962e, 197, 31,
    0x7142193863ff033c, 140, 0xfffffffa,
    0x794faf01ce2cd062, 80, 1,
    0x746cafa18c037365, 159, 0xffffffff,
    0x3cf20378aca6e40c, 102, 1,
    0xef3490380ff3bc0, 232, 0x7ffff,
    0x3364727f1261d139, 5, 1,
    0x53c64ba92bc1f1b4, 116, 0xfffffffe,
    0x4e2389f8972dbe92, 39, 0xffffffff,
    0xa0f35eb0bb21b70f, 84, 0,
    0x40a3470c8ac4c982, 13, 0,
};
static const uint64_t calls_6201072_palette[] = {1, 5, 1, 6, 0xffffffff, 0xffffffff, 0xfffffffa, 2};
static const struct Array calls_6201072_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined __SIZEOF_INT128__
static uint16_t calls_6834609_f(int32_t a, uint16_t a2) {
  uint16_t r = (((unsigned __int128)(uint64_t)(int64_t)a2 * (uint64_t)(int64_t)a4_u16[2]) >> 64 != 0) < a4_u16[2] ? (((unsigned __int128)(uint64_t)(int64_t)a2 * (uint64_t)(int64_t)a4_u16[2]) >> 64 != 0) : a4_u16[2];
  return r;
}
NOINLINE uint64_t calls_6834609(int32_t x, uint16_t y) {
  uint16_t got = 0;
  uint16_t got2 = 0;
  got = calls_6834609_f(x, 3);
  got2 = calls_6834609_f(y, got >= got ? got : got);
  return (uint64_t)got * 31 + got2;
}
static const uint64_t calls_6834609_inputs[] = {
    0x4194f50b16b90f15, 221, 1, 3,
    0xb2b9c2e9e2bef361, 103, 3, 65535,
    0x77c703f63319d3af, 24, 7, 32767,
    0x1a2b04c502a5c9d5, 125, 6, 1,
    0xcbf02965c8f7cf07, 225, 65, 65535,
    0x6a19d89834fd5c5a, 36, 1, 3,
    0x98c4b996445b9a5, 57, 0xffffffff80000001, 65535,
    0xeed3eb88185ba75e, 161, 63, 0,
    0xdefd63375fa6e421, 177, 0xffffffff80000000, 65535,
    0xa405cf3913829edf, 198, 2, 30,
    0x59ada8ce22ac599e, 146, 0, 3,
    0x2821e7ae2d43d931, 195, 6, 1,
};
static const uint64_t calls_6834609_palette[] = {257, 4, -2, -64, 4, 257, 3, 23401};
static const struct Array calls_6834609_arrays[] = {{a4_u16, 4, U16, 'a'}, {0}};
#endif

struct calls_9654284_s {
  int32_t a;
  int32_t b;
};
struct calls_9654284_s3 {
  int32_t a;
  int32_t b;
  int32_t c;
  int32_t d;
  int32_t e;
};
struct calls_9654284_s2 {
  int32_t a : 29;
  struct calls_9654284_s b;
  struct calls_9654284_s c;
  struct calls_9654284_s d;
  int32_t e : 1;
};
NOINLINE static int32_t calls_9654284_f(int32_t a, struct calls_9654284_s2 a2, int32_t depth) {
  int32_t r = (uint32_t)a2.b.b;
  a2.b.b = 5;
  if (a2.b.a >= a2.e)
    a = -a;
  if (depth <= 0)
    return r;
  int32_t inner = calls_9654284_f(a, a2, depth - 1);
  return r - inner;
}
static int32_t calls_9654284_f2(struct calls_9654284_s3 a3, int32_t a4, struct calls_9654284_s3 a5, int32_t a6, int32_t depth2) {
  int32_t r2 = a5.a == a3.e ? a3.a : a5.a;
  a4 = 4;
  if (depth2 <= 0)
    return r2;
  int32_t inner2 = calls_9654284_f2(a3, a5.a == a3.e ? a3.a : a5.a, a5, a5.e - 7, depth2 - 1);
  return r2 - inner2;
}
NOINLINE uint64_t calls_9654284(int32_t x, int32_t y, int32_t z) {
  int32_t got = 0;
  int32_t got2 = 0;
  a4_i32[1] = z;
  got = calls_9654284_f(a4_i32[2], ((struct calls_9654284_s2){y, {5}, {x}, {x, 1}, y}), x & 3);
  for (int32_t i = 0; i < 3; i++) {
    got2 = calls_9654284_f2(((struct calls_9654284_s3){5}), ~y, ((struct calls_9654284_s3){got, x, a4_i32[2], 3, 10}), 10, z & 3);
    a4_i32[0] ^= y;
  }
  return (uint64_t)got * 31 + got2;
}
static const uint64_t calls_9654284_inputs[] = {
    0xb82e77a5a22282c2, 94, 0, 11, -1,
    0x5312bbebb270631, 229, 0, 0, 0,
    0xd0b03c6f17cfda5a, 179, 7, 6, 0xffffffffc5420d2d,
    0x56a924ed39bb80d2, 100, 0xffffffff80000000, 3, 0,
    0x44facfbab7add9c3, 166, 6, 5, 7,
    0xc03e11b7003811e4, 118, 0xffffffff80000001, 3, 4,
    0x484a8d858df262d3, 226, 0xffffffff80000000, 2, 0x7fffffff,
    0x6c2340d7585fe186, 176, 0x7fffffff, 11, 3,
    0xbe40ebaed21cc26a, 186, 1, 0x79a8f8f5, 0x79a8f8f6,
    0xbc5b6f9afb3498ec, 128, -31, 1, 4,
    0xbfc7a45064b4877d, 16, 0xffffffff80000000, 5, 0,
    0xfacc77cf47b6148b, 97, 0x1a4fbe1d, 6, -3,
};
static const uint64_t calls_9654284_palette[] = {-2, -4, 0xffffffff80000000, 1, 2, 0x7fffffff, 5, -1};
static const struct Array calls_9654284_arrays[] = {{a4_i32, 4, I32, 'a'}, {0}};

NOINLINE int64_t chains_2428697(int64_t x) {
  int64_t r = 0x40000000;
  if (x == -0x7fffffffffffffbell || x == -0x7fffffffffffffc6ll)
    return x;
  if ((x >= 0x7ffffffffffffffall) | (x == -0x7fffffffffffffd6ll)) {
    r = -0x3fffffffffffffdfll;
  } else {
    if (((x == -0x7fffffffffffffaell) | (x == 0x7ffffffffffffffall)) || x == -0x7fffffffffffffc6ll)
      return x;
    if ((x == 0x7ffffffffffffffall && x == -0x7fffffffffffffc6ll) & (x == -0x7fffffffffffffbell && x == -0x7fffffffffffffdell) & (x == -0x7fffffffffffffdell || (x == -0x7fffffffffffffa6ll && x == -0x7fffffffffffffa6ll))) {
      r = x;
    } else {
      if (x < -0x7fffffffffffffaell) {
        r = x;
      } else {
        if (x == -0x7fffffffffffffdell)
          r = 0x7fffffffffffffc6ll;
      }
    }
  }
  return r;
}
static const uint64_t chains_2428697_inputs[] = {
    0x8000000000000023, 0, 0x8000000000000023,
    0x40000000, 0, 0x58a5912d937b3e88,
    0x40000000, 0, 0x7fffffffffffffaf,
    0x40000000, 0, 0x7ffffffffffffff9,
    0x8000000000000022, 0, 0x8000000000000022,
    0x8000000000000001, 0, 0x8000000000000001,
    0x40000000, 0, 0x7fffffffffffffad,
    0x40000000, 0, -6,
    0x8000000000000052, 0, 0x8000000000000052,
    0x40000000, 0, 2,
    0xc000000000000021, 0, 0x7fffffffffffffff,
    0x40000000, 0, 0x2a8a2e6c46d2c04f,
    0x40000000, 0, 0x3fffffff,
    0x8000000000000021, 0, 0x8000000000000021,
    0x40000000, 0, 7,
    0x40000000, 0, 5,
    0x8000000000000043, 0, 0x8000000000000043,
    0x40000000, 0, 4,
    0x40000000, 0, 0x7fffffffffffffa6,
    0x40000000, 0, 9,
    0x40000000, 0, 0xe2d98f84b42851af,
    0x8000000000000000, 0, 0x8000000000000000,
    0x8000000000000006, 0, 0x8000000000000006,
    0x40000000, 0, 0xffffffff7fffffff,
    0x8000000000000051, 0, 0x8000000000000051,
    0x8000000000000041, 0, 0x8000000000000041,
    0x800000000000002b, 0, 0x800000000000002b,
    0x40000000, 0, -2,
    0x40000000, 0, 0x408c7b44f7d8e603,
    0x8000000000000042, 0, 0x8000000000000042,
    0x40000000, 0, 0x8000000000000059,
    0x40000000, 0, 0x7fffffffffffffc6,
    0x40000000, 0, 1,
    0x40000000, 0, 0x355186bbca2898f7,
    0x40000000, 0, 6,
    0x40000000, 0, -3,
    0x40000000, 0, 0xa4c31d31ad46ad3d,
    0x40000000, 0, 0x34f7fbf642ae13b7,
    0xc000000000000021, 0, 0x7ffffffffffffffb,
    0x40000000, 0, 0x7fffffffffffffbe,
    0x40000000, 0, 0x94fb8aa8f8de83d0,
    0x40000000, 0, 0,
    0x40000000, 0, 0x800000000000005b,
    0x40000000, 0, 8,
    0x40000000, 0, 0x812f14651a5a547f,
    0x40000000, 0, 0x40000000,
    0x40000000, 0, 0x80000001,
    0x40000000, 0, 0xa4c28ee9fa6f227e,
};

NOINLINE int32_t comparisons_3183c_i32(int32_t x) {
  int32_t t1 = x & 8;
  return t1 == 8;
}
static const uint64_t comparisons_3183c_i32_inputs[] = {
    1, 0, 8,
    0, 0, 0,
    1, 0, 53273,
    0, 0, 0xffffffff80000000,
    1, 0, -1,
    0, 0, 7,
    1, 0, 9,
    0, 0, 57029,
    1, 0, 61689,
    0, 0, 29380,
    1, 0, 0x7fffffff,
    0, 0, 0x7b042136,
};

#if defined ALL
NOINLINE int32_t comparisons_3b8c3_i32(int32_t x) {
  int32_t t1 = x ^ 12;
  return t1 == 5;
}
static const uint64_t comparisons_3b8c3_i32_inputs[] = {
    0, 0, 7,
    1, 0, 9,
    0, 0, 34737,
    0, 0, 13,
    0, 0, 0xae03bdd,
    0, 0, 5,
    0, 0, 0x2bc53a65,
    0, 0, 0x1398c5f1,
    0, 0, -2,
    0, 0, 0,
    0, 0, -1,
    0, 0, 12,
};
#endif

#if defined __GNUC__
NOINLINE float complex_3138291(float y) {
  _Complex float c = COMPLEX(float, 0.0f, y);
  c = ((c) - (c));
  c = (~(c));
  c = ((COMPLEX(float, 0.0f, -0.0f)) == (c)) ? ((float)(0.0f) - (c)) : c;
  g_float = (__imag__ (c));
  return (__real__ (c));
}
static const uint64_t complex_3138291_inputs[] = {
    0, 40, 6,
    0, 161, 2,
    0, 163, 13,
    0, 66, 15,
    0, 216, 8,
    0, 106, 16,
    0, 71, 4,
    0, 195, 2,
    0, 133, 7,
    0, 102, 17,
};
static const uint64_t complex_3138291_palette[] = {0x20000001, 0x43be6454, 0x2000000, 6, 0x6a26d39a, 1, 0x1ffffff, 0};
static const struct Array complex_3138291_arrays[] = {{&g_float, 1, FLOAT, 'g'}, {0}};
#endif

#if defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE _Complex float complex_7723168_f(_Complex float *restrict p, _Complex float *restrict p2, _Complex float *restrict p3) {
  _Complex float total = p3[0];
  for (int32_t i2 = 0; i2 < 16; i2++)
    total = ((total) + (((((COMPLEX(float, (__real__ (p3[i2])), (__imag__ (p3[i2])))) + (p2[i2]))) * (float)((__imag__ (p3[i2]))))));
  return total;
}
NOINLINE float complex_7723168(float y, float z, float x2) {
  _Complex float c = COMPLEX(float, z, y);
  _Complex float zs[16] = {0};
  _Complex float zs2[16] = {0};
  _Complex float zs3[16] = {0};
  {
    for (int32_t i = 0; i < 16; i++) {
      zs[i] = c;
      zs2[i] = COMPLEX(float, x2, -0.0f);
      zs3[i] = c;
    }
    c = complex_7723168_f(zs, zs2, zs3);
    for (int32_t i = 0; i < 16; i++)
      c = ((zs[i]) - (c));
  }
  g_float = (__imag__ (c));
  return (__real__ (c));
}
static float complex_7723168_argument0[] = {-2.5f, -16.0f, 65537.0f, 255.5f, -128.0f, -1.0f, 0x418937p-32f, -1.0f, 1.5f, 0x1p64f};
static float complex_7723168_argument1[] = {0xeb4001p-27f, 1.0f, 16777216.0f, 0.0f, -1.0f, 0x1p-149f, 16.0f, 2147483648.0f, 16777216.0f, 0x333333p-26f};
static float complex_7723168_argument2[] = {5.0f, INFINITY, -0.5f, 16.0f, 0x200001p-149f, -2.0f, 1.5f, -2.5f, -0x1p-149f, -0.0f};
static const uint64_t complex_7723168_inputs[] = {
    0xb09386793cc56000, 137, 0, 0, 0,
    0x2be8195c6220e000, 118, 1, 1, 1,
    0x70d10877d0de9799, 157, 2, 2, 2,
    0x2114670865208d4f, 115, 3, 3, 3,
    0xa308a79d4a6e1c00, 183, 4, 4, 4,
    0xb1ec08acc5be0000, 18, 5, 5, 5,
    0x5abec2dc0142f6a1, 7, 6, 6, 6,
    0x6bce08acc5be0000, 215, 7, 7, 7,
    0xee932cd9958cc000, 15, 8, 8, 8,
    0xbc78d60238700000, 233, 9, 9, 9,
};
static const uint64_t complex_7723168_palette[] = {65536, 0x6b9bc49c33e4db0f, 65536, -65535, 0x35bb7739f22ce1dc, 3, 16, 7};
static const struct Array complex_7723168_arrays[] = {{&g_float, 1, FLOAT, 'g'}, {0}};
#endif

#if __SIZEOF_POINTER__ == 8
struct escapes_6558523_node {
  int64_t *a;
  int64_t b;
};
static uint64_t escapes_6558523_tally = 3ull;
static int64_t escapes_6558523_g;
static struct escapes_6558523_node escapes_6558523_nodes;
static int64_t escapes_6558523_g2 = 1ll;
OPAQUE struct escapes_6558523_node escapes_6558523_f(struct escapes_6558523_node *a, struct escapes_6558523_node a2, int64_t *a3, struct escapes_6558523_node *a4) {
  uint32_t total2 = 2;
  (&a4[0].b)[0] = a4[0].a[0];
  escapes_6558523_tally += total2;
  return a[0];
}
NOINLINE static int64_t * escapes_6558523_f2(int64_t a7, struct escapes_6558523_node a8, int64_t a9, int64_t *a10, int64_t a11, struct escapes_6558523_node *a12, int64_t *a13, int64_t *a14) {
  uint64_t total4 = 2;
  uint64_t bit = (uint64_t)1 << 8;
  int64_t got = __atomic_fetch_and(a14, ~bit, __ATOMIC_RELEASE);
  total4 = total4 * 3 + ((got & (bit | 1)) != 0);
  int64_t got2 = __atomic_exchange_n(a8.a, a8.b, __ATOMIC_ACQ_REL);
  total4 = total4 * 31 + got2;
  escapes_6558523_tally += total4;
  return a10;
}
static inline uint64_t escapes_6558523_f3(struct escapes_6558523_node *a5, int64_t *a6) {
  uint64_t total3 = 2;
  if (escapes_6558523_g & 3)
    return a5[0].b;
  total3 = total3 * 3 + (&a5[0].b)[0];
  int64_t *got3 = escapes_6558523_f2(-13ll, ((struct escapes_6558523_node){a4_i64 + 3, a5[0].b}), (a4_i64 + 3)[0], total3 <= 1ull ? (int64_t *)(uintptr_t)(&escapes_6558523_nodes.b) : a4_i64, a6[0], &escapes_6558523_nodes, a4_i64 + 3, a4_i64);
  total3 = total3 * 5 + got3[0];
  total3 = total3 * 5 + a5[0].b;
  struct escapes_6558523_node record = a5[0];
  record.a[0] = 12ll;
  return total3;
}
static inline uint64_t escapes_6558523_work(int32_t x, int32_t y) {
  uint32_t total = 1;
  escapes_6558523_f(&escapes_6558523_nodes, ((struct escapes_6558523_node){a4_i64, ((int32_t)escapes_6558523_g == 0) & (escapes_6558523_g2 == 0)}), escapes_6558523_nodes.a, &escapes_6558523_nodes);
  if ((uint8_t)((a4_i64 + 3)[0] == (((int32_t)escapes_6558523_g == 0) & (escapes_6558523_g2 == 0)) ? a4_i64[0] : -1ll) == 2)
    return total;
  int64_t *p = (int64_t *)(uintptr_t)(a4_i64 + 3);
  uint64_t got4 = escapes_6558523_f3(&escapes_6558523_nodes, y != 12 ? (total >= x ? (int64_t *)((char *)((&escapes_6558523_nodes.b) + 1) - sizeof(int64_t)) : escapes_6558523_nodes.a) : a4_i64 + 3);
  total = total * 31 + got4;
  escapes_6558523_nodes.b = escapes_6558523_nodes.b;
  return (uint64_t)total;
}
NOINLINE uint64_t escapes_6558523_entry(int32_t x, int32_t y) {
  escapes_6558523_nodes = ((struct escapes_6558523_node){a4_i64 + 3, 2ll});
  uint64_t outcome = 0;
  {
    outcome = escapes_6558523_work(x, y);
  }
  return ((outcome * 31 + escapes_6558523_tally) * 31 + escapes_6558523_g2) * 31 + escapes_6558523_nodes.b;
}
NOINLINE uint64_t escapes_6558523(int32_t x, int32_t y) {
  uint64_t outcome = escapes_6558523_entry(x, y);
  escapes_6558523_tally = 3ull;
  escapes_6558523_nodes = (struct escapes_6558523_node){0};
  return outcome;
}
static const uint64_t escapes_6558523_inputs[] = {
    0xe8a511d5acb66a79, 214, 4, 12,
    0xc0c44be580cb03c0, 183, 5, 12,
    0x7f86b58f156d7038, 98, 0xfffffffff0d94553, 4,
    0x7f86b58f156d7038, 110, 0x7ffffffe, 1,
    0x3e94501f24fc6ac4, 116, 0x7ffffffe, 2,
    0xa06aeb1691e5677b, 44, 3, 0xffffffffc685dd63,
    0x23fbc13483fda28b, 224, 8, 0xffffffff8b0ef411,
    0x263e629131d4bd62, 238, 0x7ffffffe, 31,
};
static const uint64_t escapes_6558523_palette[] = {3, 8, 3, 0xffffffff80000000, -7, 8, -6, 4};
static const struct Array escapes_6558523_arrays[] = {{a4_i64, 4, I64, 'a'}, {0}};
#endif

#if defined __GNUC__
NOINLINE uint64_t idioms_1043256(uint16_t x, uint16_t y) {
  if (x != 0x8000 && x > 7)
    return 2;
  if (x != 0x8000)
    return -0x8001;
  return 31 - __builtin_clz(1 | (uint32_t)y);
}
static const uint64_t idioms_1043256_inputs[] = {
    2, 0, 65534, 32768,
    2, 0, 10150, 10149,
    -32769, 0, 1, 65535,
    4, 0, 32768, 30,
    2, 0, 8, 65534,
    -32769, 0, 4, 2,
    2, 0, 9, 1,
    -32769, 0, 0, 1,
    -32769, 0, 5, 65535,
    2, 0, 32767, 65534,
    -32769, 0, 5, 32767,
    2, 0, 1860, 65534,
    -32769, 0, 6, 7,
    -32769, 0, 1, 1,
    2, 0, 29783, 65534,
    -32769, 0, 6, 24355,
    2, 0, 32766, 4096,
    2, 0, 32767, 3,
    -32769, 0, 1, 2,
    -32769, 0, 1, 0,
    -32769, 0, 0, 65534,
    2, 0, 65534, 65535,
    -32769, 0, 0, 8372,
    2, 0, 31, 3,
    2, 0, 55461, 0,
    -32769, 0, 2, 1,
    2, 0, 31, 7,
    2, 0, 30, 32768,
    2, 0, 21805, 32,
    2, 0, 32769, 2,
    2, 0, 7607, 65534,
    3, 0, 32768, 8,
    -32769, 0, 0, 65394,
    15, 0, 32768, 32768,
    2, 0, 32767, 32,
    2, 0, 8, 32767,
    2, 0, 32767, 9223,
    2, 0, 32769, 32768,
    -32769, 0, 7, 32768,
    -32769, 0, 0, 65535,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE uint64_t idioms_1462756(int32_t x) {
  return ((int64_t)(((x & 0xffff) | (0x10001 / 2)) - 0x10000 / 2) - x) & -(int64_t)((int64_t)(((x & 0xffff) ^ (0x10001 / 2)) - 0x10000 / 2) >= x);
}
static const uint64_t idioms_1462756_inputs[] = {
    0, 0, 0x7ffffffe,
    0, 0, 2,
    0, 0, 5,
    0, 0, 8,
    0, 0, 65537,
    0, 0, 65535,
    0, 0, 0x1000001,
    0, 0, 0x7fffffff,
    0x80000000, 0, 0xffffffff80000001,
    0, 0, 0xffffff,
    0, 0, 0x1000000,
    0, 0, 3,
    0, 0, 1,
    0, 0, 218,
    0, 0, 65536,
    0, 0, 219,
    0, 0, 0x3e6e6bcc,
    0, 0, 7,
    0, 0, 0x5e586e61,
    0x4d8e8000, 0, 0xffffffffb271c022,
    65536, 0, -65536,
    0, 0, 32768,
    0, 0, 6,
    0x80000000, 0, 0xffffffff80000000,
    32768, 0, -219,
    0x78a78000, 0, 0xffffffff8758a379,
    0, 0, 0x763411f1,
    32768, 0, -1,
    0, 0, 32767,
    0, 0, 220,
    0, 0, 65538,
    0, 0, 65534,
    0, 0, 0x2b7b3836,
    65536, 0, -65534,
    0x4e0f8000, 0, 0xffffffffb1f0d2b0,
};
#endif

NOINLINE uint8_t idioms_1582387(uint32_t x, uint16_t y) {
  uint32_t t = x * 0x80000001u;
  int32_t t2 = (int32_t)y;
  uint32_t t3 = (uint32_t)t2;
  uint32_t t4 = t3 * 0x80000001u;
  int32_t t5 = t < t4;
  return t5;
}
static const uint64_t idioms_1582387_inputs[] = {
    1, 0, 0, 34873,
    1, 0, 8, 65527,
    0, 0, 9, 65534,
    0, 0, 5, 6,
    0, 0, 9, 6,
    1, 0, 8, 1,
    0, 0, 0, 0,
    0, 0, 0x80000000, 6,
    1, 0, 4, 1,
    0, 0, 1, 8,
    0, 0, 0xc4616687, 2,
    1, 0, 0xd5334f93, 9,
    0, 0, 9, 9,
    0, 0, 0x80000001, 0,
    0, 0, 7, 0,
    0, 0, 0x80000000, 8,
    1, 0, 8, 65533,
    0, 0, 0x7fffffff, 58183,
    1, 0, 1, 9,
    1, 0, 0x80000000, 1,
    1, 0, 0xfffffff7, 1,
    0, 0, 0x14628516, 65528,
    0, 0, 9, 2,
    1, 0, 0x80000001, 1,
    0, 0, 0xe344671, 1,
    0, 0, 9, 3,
    1, 0, 0x9c2e18f7, 6391,
    0, 0, 0xfffffffe, 0,
    0, 0, 0xfffffffe, 32767,
    1, 0, 0x80000000, 7,
    0, 0, 0xc043f141, 32768,
    0, 0, 7, 6,
    0, 0, 0x7fffffff, 32768,
    1, 0, 0x80000001, 65534,
    1, 0, 6, 9,
    0, 0, 9, 32768,
    0, 0, 1, 1,
    0, 0, 10, 4,
    0, 0, 0xf292f889, 63624,
    0, 0, 0xffffffff, 32768,
};

#if defined __GNUC__
NOINLINE uint8_t idioms_1792062(uint64_t x, uint64_t y) {
  return __builtin_sub_overflow(x, (int32_t)y, &(uint32_t){0}) ? 0 : (uint32_t)x - (uint32_t)(int32_t)y;
}
static const uint64_t idioms_1792062_inputs[] = {
    1, 0, 2, 1,
    247, 0, 65536, 9,
    0, 0, 0x80000001, 1,
    0, 0, -1, -1,
    8, 0, 7, 0x7fffffffffffffff,
    0, 0, -65536, -2,
    0, 0, -2, -2,
    0, 0, 0, 9,
    0, 0, 0xba55fe4900d7dd0e, 0x80000001,
    0, 0, -2, -65536,
    0, 0, 0, 1,
    0, 0, 0, 0x80000000,
    0, 0, 0xffffffff80000001, 0x77d4ea38d0af041b,
    0, 0, 0x3c9e6fa4a08e9230, 0,
    0, 0, 65537, 65537,
    0, 0, -2, 0x7fffffffffffffff,
    0, 0, 0, 65535,
    0, 0, 0x8000000000000000, 0x8000000000000000,
    0, 0, 0xcce0cf8248624f0d, 0x7fffffffffffffff,
    0, 0, 0xffffffff80000000, 65537,
    0, 0, -3, 65537,
    255, 0, 0, -65535,
    0, 0, -2, 8,
    0, 0, -1, 0x80000000,
    0, 0, 0x7a42caf34aa0352e, 0xc61c0651865ada02,
    134, 0, 65536, 0xe93d7678932b067a,
    5, 0, 6, -65535,
    0, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 0, 1, 1,
    0, 0, 0, 4,
    0, 0, 65535, 0x7fffffffffffffff,
    0, 0, -1, 0x7fffffffffffffff,
    255, 0, 65535, 0x80000000,
    255, 0, 0x80000000, 0x80000001,
    0, 0, 0, 65536,
    0, 0, 0x7fffffffffffffff, 65535,
    2, 0, 2, 0x80000000,
    0, 0, -2, 0,
    1, 0, 65536, 65535,
    1, 0, 0, -1,
};
#endif

#if defined __GNUC__
NOINLINE int64_t idioms_224353(uint8_t x, uint8_t z) {
  if (z > z || z > 0)
    return 0xfff801;
  return __builtin_add_overflow(x, (uint8_t)x, &(uint8_t){0});
}
static const uint64_t idioms_224353_inputs[] = {
    0, 0, 0, 0,
    0xfff801, 0, 128, 129,
    0xfff801, 0, 1, 1,
    0xfff801, 0, 5, 1,
    0xfff801, 0, 6, 127,
    0xfff801, 0, 254, 1,
    0xfff801, 0, 127, 1,
    0xfff801, 0, 2, 254,
    0xfff801, 0, 1, 2,
    0xfff801, 0, 127, 199,
    0xfff801, 0, 253, 5,
    0xfff801, 0, 132, 132,
    0xfff801, 0, 255, 140,
    0xfff801, 0, 34, 255,
    0xfff801, 0, 254, 128,
    0xfff801, 0, 0, 1,
    0xfff801, 0, 1, 254,
    0, 0, 1, 0,
    0xfff801, 0, 255, 255,
    0xfff801, 0, 9, 1,
    0xfff801, 0, 0, 254,
    0xfff801, 0, 0, 109,
    0xfff801, 0, 127, 7,
    0xfff801, 0, 3, 255,
    0xfff801, 0, 1, 128,
    0xfff801, 0, 0, 127,
    0xfff801, 0, 254, 2,
    0xfff801, 0, 255, 254,
    0xfff801, 0, 1, 255,
    0xfff801, 0, 255, 127,
    0xfff801, 0, 127, 128,
    0xfff801, 0, 255, 1,
    0xfff801, 0, 0, 255,
    0xfff801, 0, 0, 2,
    0xfff801, 0, 254, 255,
    0xfff801, 0, 1, 127,
    0xfff801, 0, 6, 5,
    0, 0, 6, 0,
    0xfff801, 0, 0, 3,
    0xfff801, 0, 9, 2,
};
#endif

#if defined __GNUC__
NOINLINE uint32_t idioms_2613695(int32_t x) {
  if (x != 0 && x > 0x400000) {
    __builtin_unreachable();
  }
  g_u32 = (x * 0xfffffffeu) & ~0x7fffffff;
  return (x + 0xfffffffeu) & ~0x7fffffff;
}
static const uint64_t idioms_2613695_inputs[] = {
    0xf80000000, 230, 0,
    0xfc3ec43c80000000, 43, 0x3fffff,
    0xf80000000, 3, -1,
    0xf80000000, 228, 0,
    0xfc3ec43c80000000, 169, 0x3fffff,
    0xfc3ec43c80000000, 215, 5,
    0xfc3ec43c80000000, 66, 0x400000,
    0xf80000000, 184, -3,
    0, 3, 0xffffffff80000000,
    0, 157, 0xffffffff80000000,
    0xf80000000, 150, -1,
    0, 138, 0xffffffff80000000,
    0xf80000000, 40, 0,
    0xf80000000, 39, -2,
    0xfc3ec43c80000000, 59, 4,
    0xf80000000, 7, -1,
    0xf80000000, 73, 0,
    0xf80000000, 215, -2,
    0xfc3ec44c00000000, 76, 0xffffffffa4d7c57e,
    0, 191, 0xffffffff80000000,
    0xf80000000, 52, -1,
    0xfc3ec43c80000000, 67, 3,
    0xf80000000, 193, 0xffffffffffc00000,
    0xf80000000, 158, 0xfffffffff308f56e,
    0, 235, 0xffffffff80000000,
    0xf80000000, 164, 0xffffffffffc00000,
    0xfc3ec44c00000000, 87, 1,
    0xf80000000, 43, -3,
    0, 10, 0xffffffff80000000,
    0xfc3ec43c80000000, 10, 6,
    0xf80000000, 70, -1,
    0xfc3ec43c80000000, 85, 4,
    0xfc3ec43c80000000, 2, 4,
    0xfc3ec44c00000000, 52, 0xffffffffa7994184,
    0xfc3ec43c80000000, 131, 0x400000,
    0xf80000000, 118, -2,
    0xfc3ec43c80000000, 207, 0xffffffff80000001,
    0, 237, 0xffffffff80000000,
    0xf80000000, 85, -2,
    0xfc3ec43c80000000, 208, 7,
};
static const uint64_t idioms_2613695_palette[] = {0x100000001, 0, 0xffffffff00000000, 4, 0xffffffff00000003, 0x5b283a83, 1, 0x80000000};
static const struct Array idioms_2613695_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

NOINLINE int32_t idioms_271507(uint64_t x) {
  g_i32 = x != 2ull && x != 0ull && x != 2ull + 2;
  return x != 2ull && x != 0ull && x != 2ull + 2;
}
static const uint64_t idioms_271507_inputs[] = {
    0xca009717f87d8898, 120, 5,
    0, 42, 0,
    0xca009717f87d8898, 121, 1,
    0, 175, 0,
    0xca009717f87d8898, 2, 0x8000000000000001,
    0xca009717f87d8898, 203, 0xfae81e4e948846f8,
    0, 215, 0,
    0xca009717f87d8898, 53, 0x517e1b16b77b908,
    0, 237, 2,
    0xca009717f87d8898, 15, 0x7fffffffffffffff,
    0xca009717f87d8898, 85, -2,
    0xca009717f87d8898, 178, 1,
    0xca009717f87d8898, 72, 1,
    0xca009717f87d8898, 44, 0x6980e7d77f75d7ec,
    0, 56, 0,
    0xca009717f87d8898, 82, 1,
    0xca009717f87d8898, 182, 0x7fffffffffffffff,
    0xca009717f87d8898, 165, 1,
    0xca009717f87d8898, 81, 0x7fffffffffffffff,
    0xca009717f87d8898, 174, 5,
    0xca009717f87d8898, 166, -3,
    0, 173, 0,
    0xca009717f87d8898, 34, 5,
    0xca009717f87d8898, 85, 3,
    0xca009717f87d8898, 6, 0x7fffffffffffffff,
    0, 6, 0,
    0xca009717f87d8898, 68, 0xa4daa0a8819e55a8,
    0xca009717f87d8898, 60, 0x8000000000000000,
    0, 198, 2,
    0xca009717f87d8898, 127, 0x8000000000000001,
    0xca009717f87d8898, 157, 7,
    0xca009717f87d8898, 150, 0x7fffffffffffffff,
    0xca009717f87d8898, 191, 0x8ee2b07a540bf47f,
    0xca009717f87d8898, 87, 0x8000000000000000,
    0xca009717f87d8898, 19, 0x7d18c52364b7b2c4,
    0xca009717f87d8898, 111, 0x7fffffffffffffff,
    0xca009717f87d8898, 192, -1,
    0, 48, 0,
    0, 219, 2,
    0xca009717f87d8898, 108, -1,
};
static const uint64_t idioms_271507_palette[] = {0x8000000000000000, 1, 0x736a8db6c9f0fd02, 0xfbc196c4631465b7, -1, 0x7fffffffffffffff, 0x7fffffffffffffff, 0x7fffffffffffffff};
static const struct Array idioms_271507_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE uint64_t idioms_3011983(int32_t y) {
  g_i32 = 6 > __builtin_ffs(y + 1);
  return 6 > __builtin_ffs(y);
}
static const uint64_t idioms_3011983_inputs[] = {
    0xca009717f87d8898, 130, 0xffffffff80000001,
    0xca009717f87d8879, 112, 0xffffffff80000000,
    0xca009717f87d8898, 33, 8,
    31, 135, 65535,
    0xca009717f87d8898, 32, -1,
    0xca009717f87d8879, 125, 65536,
    0xca009717f87d8898, 189, -108,
    0xca009717f87d8898, 101, 0xffffffff80000001,
    0xca009717f87d8898, 189, 6,
    0xca009717f87d8898, 10, 5,
    0xca009717f87d8898, 28, 1,
    0xca009717f87d8898, 222, 108,
    0xca009717f87d8898, 43, 0xffffffffaa65305b,
    0xca009717f87d8898, 224, 0x4d522074,
    0xca009717f87d8898, 98, 4,
    0xca009717f87d8898, 239, 109,
    0xca009717f87d8898, 11, 1,
    0xca009717f87d8898, 55, 2,
    0xca009717f87d8898, 187, 6,
    0xca009717f87d8898, 2, 65537,
    31, 173, 65535,
    0xca009717f87d8898, 223, 0x3a1b95d9,
    0xca009717f87d8898, 193, -62,
    0xca009717f87d8898, 225, 62,
    0xca009717f87d8898, 233, 5,
    0xca009717f87d8898, 69, 62,
    0xca009717f87d8898, 154, 62,
    0xca009717f87d8898, 27, 0xffffffff80000001,
    0xca009717f87d8879, 227, 0xffffffff80000000,
    0xca009717f87d8898, 116, 5,
    0xca009717f87d8898, 187, 0xffffffff80495caa,
    0xca009717f87d8879, 228, 65536,
    0xca009717f87d8898, 4, -1,
    0xca009717f87d8898, 90, 4,
    0xca009717f87d8898, 179, 5,
    0xca009717f87d8898, 123, 0,
    0xca009717f87d8898, 133, 8,
    0xca009717f87d8898, 234, 65537,
    0xca009717f87d8898, 96, 0xffffffffb8d65458,
    0xca009717f87d8879, 119, 65536,
};
static const uint64_t idioms_3011983_palette[] = {1, 65537, 65536, 0, 109, 108, -7, 1};
static const struct Array idioms_3011983_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};
#endif

NOINLINE uint64_t idioms_3621982(uint16_t x) {
  return (uint32_t)(int32_t)x << 4 == 8;
}
static const uint64_t idioms_3621982_inputs[] = {
    0, 0, 0,
    0, 0, 65533,
    0, 0, 44190,
    0, 0, 8,
    0, 0, 3,
    0, 0, 5,
    0, 0, 32768,
    0, 0, 4,
    0, 0, 50053,
    0, 0, 65534,
    0, 0, 6,
    0, 0, 11,
    0, 0, 65535,
    0, 0, 10071,
    0, 0, 9,
    0, 0, 65526,
    0, 0, 25832,
    0, 0, 32767,
    0, 0, 7,
    0, 0, 5869,
    0, 0, 65528,
    0, 0, 5041,
    0, 0, 25227,
    0, 0, 1,
    0, 0, 54125,
    0, 0, 39406,
    0, 0, 65530,
    0, 0, 65524,
};

#if defined __GNUC__
NOINLINE uint64_t idioms_4420378(int32_t x, uint8_t y) {
  if (x < y)
    return 146;
  if (x < x && x >= 256) {
    __builtin_unreachable();
  }
  uint8_t t = (uint8_t)x;
  int32_t t2 = t & 255;
  int32_t t3 = 0;
  if (t2) {
    int32_t t4 = -t;
    int32_t t5 = t4 >> 7;
    t3 = t5;
  } else {
    t3 = t;
  }
  uint8_t t6 = (uint8_t)t3;
  int32_t t7 = ~x;
  uint8_t t8 = (uint8_t)t7;
  int32_t t9 = t8 & 255;
  int32_t t10 = 0;
  if (t9) {
    int32_t t11 = -t8;
    int32_t t12 = t11 >> 7;
    t10 = t12;
  } else {
    t10 = t8;
  }
  uint8_t t13 = (uint8_t)t10;
  g_u8 = t13;
  return t6;
}
static const uint64_t idioms_4420378_inputs[] = {
    0x369680e0850b0f49, 179, 0x23940e9b, 0,
    4526, 202, 6, 148,
    0x6c95e9c88c8d86ef, 236, 0x268bb919, 24,
    0x6c95e9c88c8d86ef, 75, 9, 0,
    0x6c95e9c88c8d680e, 127, 256, 0,
    0x6c95e9c88c8d86ef, 152, 6, 0,
    0xda8984d12a4147cf, 168, -1, 127,
    0x94012e2ff0fb22a0, 229, 0xffffffff80000000, 255,
    7874, 169, 255, 146,
    0x369680e0850b0235, 103, 0xffffffff80000000, 9,
    0x6c95e9c88c8d680e, 11, 256, 7,
    0x369680e0850b0f49, 138, 129, 129,
    0x1a054fd7bc69ddef, 223, 9, 255,
    0xd894bb989b9268ca, 237, 0xffffffff80000000, 1,
    0x369680e0850b0235, 67, 0xffffffffdd4eba9f, 0,
    4526, 134, -7, 5,
    0xae520a03ec292b61, 132, 5, 255,
    7874, 122, 0x7fffffff, 0,
    4526, 79, -1, 255,
    0xca009717f87d9a27, 81, -6, 255,
    0x6c95e9c88c8d680e, 200, 256, 1,
    0x1a054fd7bc69ddef, 223, 0xffffffff8ba4e681, 129,
    0xc80bcddf69cebb22, 28, 0xffffffff80000000, 255,
    4526, 227, 0xffffffff80000001, 7,
    0xac5d40cb5d7a4c5c, 216, 0xffffffff80000000, 5,
    0x6c95e9c88c8d680e, 138, 0, 0,
    0x369680e0850b0f49, 92, 129, 110,
    0x6c95e9c88c8d86ef, 102, 5, 0,
    0x6c95e9c88c8d86ef, 144, 1, 1,
    0x6c95e9c88c8d680e, 215, 256, 255,
    0x6c95e9c88c8d86ef, 49, 4, 0,
    0x369680e0850b0f49, 200, 146, 1,
    0x369680e0850b0f68, 37, 127, 127,
    0x369680e0850b0235, 37, 128, 188,
    0xca009717f87d9a27, 191, 6, 8,
    0x388b4a1913b9e13a, 6, 7, 116,
    0xca009717f87d9a27, 43, -6, 255,
    0xae520a03ec292b61, 132, -1, 44,
    0x94012e2ff0fb22a0, 75, 9, 146,
    0x246455eb035cb208, 66, 0xffffffff80000000, 0,
};
static const uint64_t idioms_4420378_palette[] = {145, 255, 5, 9, 256, 2, 1, 255};
static const struct Array idioms_4420378_arrays[] = {{&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined __SIZEOF_INT128__
NOINLINE uint16_t idioms_470135(int32_t x, int32_t z) {
  if ((((unsigned __int128)x == (unsigned __int128)128 || (unsigned __int128)x == (unsigned __int128)128 + (unsigned __int128)256 || (unsigned __int128)x == (unsigned __int128)((unsigned __int128)0x1ull << 64) || (unsigned __int128)x == (unsigned __int128)((unsigned __int128)0x1ull << 64) + (unsigned __int128)256) & 2) != 0)
    return -1;
  return ((unsigned __int128)z >> ((unsigned __int128)x & 127)) ^ ((unsigned __int128)z << ((127 - (unsigned __int128)x) ^ 127));
}
static const uint64_t idioms_470135_inputs[] = {
    0, 0, 0, 0xffffffff80000000,
    0, 0, 0, 0,
    512, 0, 8, 2,
    127, 0, 7, -1,
    1, 0, 1, -1,
    0, 0, 0, 0x77b96be7,
    0, 0, 0, 0x7fffffff,
    15, 0, 3, 0x7ffffffe,
    1024, 0, 7, 8,
    640, 0, 1, 256,
    0, 0, 0, 1,
    32, 0, 5, 1,
    256, 0, 8, 1,
    0, 0, 0, -2,
    4, 0, 1, -3,
    511, 0, 8, -2,
    0, 0, 127, 128,
    1023, 0, 9, 0x7ffffffe,
    320, 0, 1, 128,
    896, 0, 7, 7,
};
#endif

#if defined __GNUC__
NOINLINE uint32_t idioms_4899719(uint64_t y, uint64_t z) {
  if (z <= 0x7fffull && z != 0x8000ull) {
    __builtin_unreachable();
  }
  if (y < 1ull && y <= 63ull)
    return 0x7fff;
  g_u32 = ((((uint32_t)(uint16_t)(y ? -z / y : 0) << (uint32_t)(uint16_t)((y ? -z / y : 0) % 0xffffffffffffffffull)) >> 14) + 1) >> 1;
  return ((((uint32_t)(uint16_t)(y ? z / y : 0) << (uint32_t)(uint16_t)((y ? z / y : 0) % 0xffffffffffffffffull)) >> 14) + 1) >> 1;
}
static const uint64_t idioms_4899719_inputs[] = {
    0, 90, 0xa32669afc2f8ad7e, 32768,
    0, 169, 0xcccd7c937ea787fa, -127,
    0, 209, 0x68735d36e96e6cf5, 0x68735d36e96e6cf5,
    0x94012e2ff10a90d3, 175, 0, 0x8000000000000000,
    0, 20, -32768, -32769,
    0x4b8bfc3ec44bffe1, 110, 0, 32768,
    0, 167, 0x287e8af3d3282d71, -32769,
    0xd608da678f5aff17, 110, 32767, 32768,
    992, 42, 32767, -1,
    0x364af4e4465633e8, 188, 0, 32768,
    62, 202, 1, -1,
    62, 182, 1, -1,
    0, 82, -2, 0x72dc877f0e77edf6,
    0x30a10b3738aa18f9, 48, 0, 0x66a050163e34252b,
    0xd07b2c191e195dfd, 237, 0, 0xc4c1d3b4247fa9f2,
    0xd608da678f5aff17, 2, 32767, 32768,
    0, 194, 0x7fffffffffffffff, -1,
    0, 170, -32767, -32768,
    0, 10, -1, -127,
    0, 88, 0x7fffffffffffffff, 32768,
    0, 24, 0x36c9639f9cab2e3c, 0x36c9639f9cab2e3b,
    0, 79, 0x8000000000000000, -1,
    0x2e7cf1610791f768, 231, 0, 0x7fffffffffffffff,
    0, 1, 0x7fffffffffffffff, 0x7fffffffffffffff,
    0, 55, -3, -1,
    0, 151, 0x957bd6d8aaad4a14, 0xfbe7f47559133a3d,
    0, 136, 0x5eec3461c4f7d37c, 0x8000000000000000,
    0, 7, 32767, 0x7fffffffffffffff,
    0, 130, -2, 32769,
    0, 170, 32768, 0x8000000000000000,
};
static const uint64_t idioms_4899719_palette[] = {3, -2, 32768, 0, -3, 0xb827b36459d35b2d, 2, 127};
static const struct Array idioms_4899719_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL && defined __SIZEOF_INT128__
NOINLINE unsigned __int128 idioms_5118051(int8_t y, __int128 z) {
  uint64_t t = (uint64_t)(__int128)llabs(z);
  int64_t t2 = (int64_t)z;
  __int128 t3 = (__int128)t * t2;
  return t3 + (unsigned __int128)y;
}
static __int128 idioms_5118051_argument1[] = {(__int128)0, (__int128)-2, (__int128)9, (__int128)((unsigned __int128)0x65a24ad25e5b6545ull << 64 | (unsigned __int128)0xb7d6a406fa7facc9ull), (__int128)-1, (__int128)~((unsigned __int128)0x6f2afd8aacd91fe2ull << 64 | (unsigned __int128)0x3ac53fc3bf13d0f9ull), (__int128)5, (__int128)0, (__int128)-1, (__int128)0, (__int128)~((unsigned __int128)0xfffffffffffffffeull), (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)-3, (__int128)-2, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)~((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)-2, (__int128)3, (__int128)6, (__int128)0xfffffffffffffffdull, (__int128)((unsigned __int128)0x2daedcb5691b95b8ull << 64 | (unsigned __int128)0xfacb65a3798041c4ull), (__int128)0xfffffffffffffffdull, (__int128)~((unsigned __int128)0x8776230fd5f7935ull << 64 | (unsigned __int128)0x3d11537d2e69e86ull), (__int128)0, (__int128)4, (__int128)0xffffffffffffffffull, (__int128)0, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (__int128)6, (__int128)((unsigned __int128)0x11b4b331299e70bfull << 64 | (unsigned __int128)0xef3e5f6ed7b9158cull), (__int128)-1, (__int128)4, (__int128)((unsigned __int128)0x28787ee1df476902ull << 64 | (unsigned __int128)0xc22e8f279b3af85cull), (__int128)126, (__int128)0xfffffffffffffffeull, (__int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (__int128)0, (__int128)-1, (__int128)0xfffffffffffffffeull, (__int128)0xfffffffffffffffeull};
static const uint64_t idioms_5118051_inputs[] = {
    0xffffffe10000001e, 0, -2, 0,
    62, 0, 6, 1,
    2790, 0, 9, 2,
    0xa148220628feeeb1, 0, -1, 3,
    0xffffffe10000003d, 0, -2, 4,
    0x35307c36aa3f3e7a, 0, -2, 5,
    930, 0, 5, 6,
    744, 0, 24, 7,
    31, 0, 2, 8,
    279, 0, 9, 9,
    0xffffffe100000f41, 0, -128, 10,
    0xffffffe0ffffffff, 0, 0, 11,
    0xffffffe100000135, 0, -2, 12,
    0xffffffe10000009a, 0, -2, 13,
    0, 0, 1, 14,
    0xffffffe1000003a1, 0, -31, 15,
    124, 0, 8, 16,
    217, 0, -2, 17,
    1271, 0, 5, 18,
    0xffffffe100000116, 0, -1, 19,
    0xcc430c7adcb3f3c6, 0, 9, 20,
    0xffffffe100000154, 0, -3, 21,
    0x7c4ae3892b5d1ba7, 0, 28, 22,
    0xffffffe0ffffffff, 0, -1, 23,
    0xffffffe100000d70, 0, -128, 24,
    0xffffffe10000001e, 0, -1, 25,
    0xffffffe10000003d, 0, -3, 26,
    62, 0, 3, 27,
    1023, 0, -3, 28,
    0x78f1838c6c682ab9, 0, -3, 29,
    3906, 0, 127, 30,
    434, 0, -2, 31,
    0x99d423b7563c5fe1, 0, -2, 32,
    0x791dd, 0, 127, 33,
    0xffffffe10000003d, 0, 1, 34,
    0xffffffe0ffffffff, 0, 3, 35,
    0, 0, 0, 36,
    217, 0, 8, 37,
    2976, 0, 100, 38,
    0xffffffe10000007b, 0, -1, 39,
};
#endif

NOINLINE uint32_t idioms_5478415(int16_t y) {
  return (y & 511) - (y & 512);
}
static const uint64_t idioms_5478415_inputs[] = {
    2, 0, 2,
    207, 0, 7375,
    0xfffffe00, 0, 512,
    0xffffffff, 0, 32767,
    9, 0, 9,
    0xfffffffd, 0, -3,
    0xfffffe01, 0, -511,
    1, 0, -32767,
    5, 0, 5,
    511, 0, -513,
    510, 0, 510,
    511, 0, 511,
    6, 0, 6,
    0xfffffe01, 0, 513,
    4, 0, 4,
    0, 0, -32768,
    213, 0, 31957,
    0xfffffe94, 0, 19092,
    3, 0, 3,
    0xfffffffe, 0, 32766,
    0xfffffffe, 0, -2,
    454, 0, -24122,
    1, 0, 1,
    0xffffffff, 0, -1,
    7, 0, 7,
    0xffffff75, 0, -14475,
    0xfffffe30, 0, 17968,
};

NOINLINE uint64_t idioms_5964807(int8_t x, int16_t z) {
  if (z < 129)
    return 2;
  g_i32 = ((z ^ (int16_t)x) & (int16_t)1) ^ (int16_t)x;
  return ((z ^ (int16_t)x) & (int16_t)7) ^ (int16_t)x;
}
static const uint64_t idioms_5964807_inputs[] = {
    0x2e77d0020b8b3831, 13, 127, 1,
    0x2dd196a59e87df98, 66, 6, 7,
    62, 81, 1, 130,
    0xa1fe3ab8168765bc, 202, -3, 4177,
    0x2b3aef76364be108, 204, 127, -6,
    0x94012e2ff0fb1130, 87, 6, 4,
    0x4b8bfc3ec43cbe, 169, 3, 1,
    0xbc038a8fd2f13314, 236, -128, 2,
    0xca009717f87d88b7, 117, 3, 3,
    0x676613ad990b2968, 182, 0, -7,
    0x94012e2ff0fb1130, 221, 0, 0,
    0x6bfed1d00f04ee54, 149, -1, 17066,
    0xd608da678f5aff55, 82, 0, 2,
    0x2e77d0020b8b3831, 121, -127, 8,
    0xca009717f87d88b7, 95, 6, 128,
    0x944cba2c2fbf4db0, 37, 8, -32768,
    0xbc038a8fd2f13390, 33, 7, 32766,
    0x676613ad990b2968, 182, 9, 8,
    0xba0ec1574442540f, 70, 6, -129,
    0xca009717f87d88b7, 123, -127, 0,
    0xca009717f87d88b7, 179, -3, -3,
    0x4b8bfc3ec43cbe, 169, -57, 8,
    0xd7fda3a01e09de5a, 237, -1, 128,
    0xffb47403c13bb4ba, 104, -128, 32766,
    0x364af4e44646c368, 233, 126, 32767,
    0xca009717f87d8898, 208, 0, 129,
    0xca009717f87d88b7, 134, 2, 3,
    0x5004b8bfc3ec457a, 133, 9, 32766,
    0xca009717f87d88b7, 201, -127, 127,
    0x2e77d0020b8b3831, 157, 126, -12917,
    0xca009717f87d88b7, 161, 0, 3,
    0xca009717f87d88b7, 205, 7, -1,
    0x2418c9eec4986418, 212, 0, -32768,
    0xac11b4cf1eb5fe6c, 16, 0, 1,
    0x35ff68e8078277c5, 231, 33, 34,
    0x364af4e44646c368, 221, 127, 32767,
    0xac11b4cf1eb5fe6c, 94, -126, 128,
    0xe4bab5c5024e4513, 60, -128, -128,
    0xc80bcddf69cea9b2, 28, 103, 104,
    0xca009717f87d88b7, 59, 2, -1,
};
static const uint64_t idioms_5964807_palette[] = {128, 130, 9, 42, 1, 203, 15354, 6};
static const struct Array idioms_5964807_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined __GNUC__
NOINLINE uint32_t idioms_6012916(uint32_t y, int8_t z) {
  return __builtin_mul_overflow(((uint32_t)(int64_t)z << 31) | (y >> 1), (uint32_t)z, &(uint32_t){0});
}
static const uint64_t idioms_6012916_inputs[] = {
    0, 0, 0x7fffffff, 1,
    1, 0, 0xdd51365a, 7,
    1, 0, 0xffffffe1, -2,
    0, 0, 0x80000000, 2,
    1, 0, 3, 31,
    1, 0, 1, -127,
    1, 0, 0x7fffffff, -3,
    1, 0, 0xc25a9ce6, -128,
    1, 0, 3, -1,
    0, 0, 0x80000000, 1,
    1, 0, 0xffffffff, 5,
    1, 0, 0, 3,
    1, 0, 30, 5,
    1, 0, 0xfffffffe, -128,
    1, 0, 0x7ffffffe, -2,
    0, 0, 0x4d9bb250, 1,
    1, 0, 11, 31,
    0, 0, 2, -128,
    1, 0, 6, -128,
    0, 0, 31, 30,
    0, 0, 0, -2,
    1, 0, 0x1d6a14f2, -2,
    0, 0, 1, -128,
    0, 0, 11, 32,
    1, 0, 0x5263c0a2, -127,
    1, 0, 0x7fffffff, -1,
    1, 0, 0xfffffffe, -1,
    0, 0, 1, 0,
    1, 0, 0x80000000, 7,
    1, 0, 4, 127,
    0, 0, 0x93422795, 2,
    0, 0, 31, 12,
    0, 0, 0xfffffffe, 1,
    0, 0, 0xffffffff, 0,
    0, 0, 31, 1,
    1, 0, 0x7fffffff, -2,
    0, 0, 4, 1,
    0, 0, 0, -128,
    1, 0, 30, 11,
    0, 0, 2, 8,
};
#endif

#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE uint32_t idioms_6518253(uint32_t x, int64_t y) {
  return __builtin_mul_overflow((int16_t)x, y, &(int16_t){0}) ? 0x7fff : (uint32_t)(int16_t)x * (uint32_t)y;
}
static const uint64_t idioms_6518253_inputs[] = {
    32767, 0, 32767, 0xb27b5a128ac9ebe8,
    32767, 0, 0x7ff800, 0x6b44c66f59beb7aa,
    32767, 0, 0xbd3a7db9, 0x7ff800,
    0, 0, 0, 0,
    0xfffffffc, 0, 0xffffffff, 4,
    32767, 0, 32767, 0x7ffffffffffffffe,
    32767, 0, 0x7ff801, -32767,
    32767, 0, 0x7ffffffd, 0x7fffffffffffffff,
    32767, 0, 0xfffffffe, 0x80000003,
    32767, 0, 148, -32768,
    32767, 0, 0x7ff7ff, 148,
    32767, 0, 0x80000002, 0x7ff800,
    0xfffff000, 0, 0x7ff800, 2,
    0xffffea9c, 0, 0x39f8ea9c, 1,
    0, 0, 0x80000000, 32768,
    298, 0, 149, 2,
    0xfffffed8, 0, 0xfffffffe, 148,
    32767, 0, 0x7ff801, 0x7ffffffffffffffe,
    32767, 0, 4, 0x8000000000000001,
    32767, 0, 0x7ff800, 0x7ff800,
    32767, 0, 149, 0x8000000000000001,
    0, 0, 0, 6,
    32767, 0, 7, 0x8000000000000000,
    0, 0, 0, 0x808479909bcaf622,
    0, 0, 0, 0x8000000000000000,
    735, 0, 5, 147,
    0xfffffffa, 0, 0xffffffff, 6,
    32767, 0, 0xfffffffe, 32766,
    0, 0, 0, 0x7ffffffffffffffe,
    32767, 0, 0x7fffffff, 0x7ff800,
    32767, 0, 6, 32767,
    32767, 0, 32767, 0x7fffffffffffffff,
    32767, 0, 0x285ad548, 0x8000000000000000,
    0xffffd805, 0, 0x7ff801, 5,
    32767, 0, 32766, 0x7fffffffffffffff,
    1332, 0, 9, 148,
    3, 0, 0x7fffffff, -3,
    0xffff8002, 0, 32766, -1,
    32767, 0, 32768, 0x7ff800,
    444, 0, 0x80000003, 148,
};
#endif

NOINLINE uint32_t idioms_7331449(int16_t x, int32_t z) {
  return -(uint32_t)(((int32_t)x == 0) & (z == 0));
}
static const uint64_t idioms_7331449_inputs[] = {
    0, 0, 3, 0xffffffff80000000,
    0, 0, 4, 0x576bdc60,
    0, 0, -32768, 0,
    0, 0, -9, -10,
    0, 0, -21306, 10,
    0, 0, 11, 2,
    0, 0, 10, 0,
    0, 0, -2, 13,
    0, 0, 0, -9,
    0, 0, 13, -1,
    0, 0, -32767, 0,
    0, 0, 10, 9,
    0, 0, 12, 8,
    0, 0, 32767, 11,
    0, 0, 9, -1,
    0, 0, 10, -11,
    0, 0, 9, 12,
    0, 0, 0, 0xffffffff80000000,
    0, 0, 0, 10,
    0, 0, 687, 0x7fffffff,
    0, 0, 2456, 0x7fffffff,
    0, 0, 11, 12,
    0, 0, -24690, 1,
    0, 0, 9, 0xffffffff80000000,
    0, 0, 21115, 21114,
    0, 0, -32767, -32766,
    0, 0, -32768, 1,
    0, 0, 10, 12,
    0, 0, 2, 3,
    0, 0, -2, -2,
    0, 0, 11, 0x7ffffffe,
    0, 0, 11, 11,
    0, 0, 0, 1,
    0xffffffff, 0, 0, 0,
    0, 0, -3, 12,
    0, 0, 12, 0x7fffffff,
    0, 0, 13, 13,
    0, 0, -7415, 0,
    0, 0, 11, -11,
    0, 0, 0, 0xffffffff80000001,
};

NOINLINE int16_t idioms_7630041(uint32_t x, uint32_t y) {
  if (y != y)
    return 1;
  uint32_t t = 0xffffffffu + 4u;
  int32_t t2 = x <= t;
  uint32_t t3 = 0;
  if (t2) {
    uint32_t t4 = x + 4u;
    t3 = t4;
  } else {
    t3 = 0xffffffffu;
  }
  return t3;
}
static const uint64_t idioms_7630041_inputs[] = {
    -1, 0, 8, 1,
    -1, 0, 0xffffffff, 4097,
    5, 0, 1, 0,
    5, 0, 1, 0x80000000,
    -1, 0, 4096, 0x7cb39a78,
    -1, 0, 0xffffffff, 0xffffffff,
    -1, 0, 0xbedab030, 0xbedab031,
    5, 0, 1, 218,
    7, 0, 3, 0,
    -1, 0, 4096, 0xfffffffe,
    -1, 0, 0x7fffffff, 5,
    -1, 0, 217, 0,
    -1, 0, 217, 6,
    -1, 0, 0xffffffff, 0xfffffffe,
    -1, 0, 0xffffffff, 4095,
    -1, 0, 0xffffffff, 0,
    -1, 0, 0x6fc940fa, 0x6fc940fa,
    -1, 0, 0xffffff27, 0x925ff495,
    5, 0, 1, 0xfffffffe,
    -1, 0, 0xffffffff, 1,
    -1, 0, 0xffffffff, 3,
    -1, 0, 0xfffffffe, 5,
    -1, 0, 0xf66a66c3, 0xf66a66c3,
    -1, 0, 0xfffff000, 0xffffefff,
    -1, 0, 0xffffefff, 0,
    -1, 0, 5, 0x80000000,
    5, 0, 1, 1,
    4, 0, 0, 0xfffffffe,
    -1, 0, 0xffffffff, 4,
    -1, 0, 4, 0xfffffffe,
    -1, 0, 0x80000000, 1,
    5, 0, 1, 0x815b57b9,
    -1, 0, 0xffffffff, 6,
    7, 0, 3, 0x80000000,
    -1, 0, 217, 0xfffffffe,
    -1, 0, 0xf7907406, 0xffffffff,
    7, 0, 3, 4095,
    -1, 0, 0xfffff001, 0x80000000,
    -1, 0, 0x168013aa, 0xfffffffe,
    -1, 0, 0xfffffffb, 1,
};

NOINLINE uint16_t idioms_8315657(uint32_t x) {
  return (uint16_t)((x & ~0xffff) ? (-x >> 31) : x);
}
static const uint64_t idioms_8315657_inputs[] = {
    31, 0, 31,
    0, 0, 0xffff0000,
    0, 0, 0xfffffffe,
    0, 0, 0x80000001,
    32, 0, 32,
    1, 0, 1,
    1, 0, 0x80000000,
    0, 0, 0xffffffe0,
    1, 0, 0xe9f1061,
    0, 0, 0x9653464e,
    1, 0, 0x6fe04d87,
    5, 0, 5,
    1, 0, 0x1720c795,
    1, 0, 0x34ca7759,
    0, 0, 0xc55c69e1,
    65535, 0, 65535,
    30, 0, 30,
    3, 0, 3,
    0, 0, 0xffffffff,
    2, 0, 2,
    9, 0, 9,
    1, 0, 0x7fffffff,
    1, 0, 0xaaf3a98,
    0, 0, 0xae7ccae8,
    33, 0, 33,
    8, 0, 8,
    6, 0, 6,
    0, 0, 0,
    0, 0, 0xb1cc0cb9,
    0, 0, 0xffffffe1,
    65534, 0, 65534,
    4, 0, 4,
    0, 0, 0xffff0001,
    0, 0, 0x9c8334d4,
    1, 0, 0x7c7f7,
    1, 0, 65536,
    0, 0, 0xffffffdf,
    1, 0, 0x79f34e40,
};

NOINLINE int32_t idioms_8821572(uint16_t x, int16_t y) {
  g_i32 = ((uint16_t)x << (x & 15)) | ((uint16_t)y >> (-(int16_t)x & 15));
  return ((uint16_t)x << ((int16_t)x & 15)) | ((uint16_t)y >> (-(int16_t)x & 15));
}
static const uint64_t idioms_8821572_inputs[] = {
    0xeb956dbe4c248980, 131, 32768, 16,
    0xf337e9554be2bc28, 183, 15, 14,
    0xa009717f87d88980, 150, 0, 16,
    0x179bbed39d57c000, 32, 10, 1,
    0x405e6efb4e755f00, 3, 5, 16,
    0x47133fbdc4abbb40, 12, 32768, -8,
    0xb0b2c80d3bb40000, 41, 65535, 1,
    0x469494172caf1130, 174, 65534, 9,
    0xbff5aae1367aaf8, 165, 64879, 10,
    0xe6590799042d5d8, 173, 52325, -13212,
    0xe58cceea55c7768, 42, 65534, -1,
    0xf519bdc5721099c8, 220, 32769, -32768,
    0x6807fa8276777998, 136, 27405, 27404,
    0xfc24c5405d7cf228, 128, 27492, 32766,
    0x94012e2ff0fb1130, 90, 1, 4,
    0xe2a3f4bc4ce400, 114, 6, 5,
    0xd678c62c9dda0000, 137, 65535, -32768,
    0x4b8bfc3ec44c0000, 221, 32768, -32768,
    0x818b6526cbce7768, 60, 0, 32767,
    0xf337e9554be2bc28, 44, 15, 15,
    0x3b03b4a8328b8368, 139, 8, 32766,
    0xf202f377da73aaf8, 206, 0, 5,
    0x1a054fd7bc69cd58, 48, 0, 9,
    0xca009717f87d8898, 225, 0, 1,
    0x5e01c547e97899c8, 110, 1, -32768,
    0x6fe321079eb90798, 98, 11424, -32767,
    0x454884c3acdeeed0, 165, 65533, -9,
    0x10952b2f252c99c8, 222, 65534, 14,
    0x9ce3e3cd331c000, 98, 16378, 2,
    0x10952b2f252c99c8, 44, 32767, 6,
    0x202fca0ee6b1980, 174, 0, -23024,
    0x4b8bfc3ec44c000, 164, 8, 8,
    0x158c9356bcc98898, 13, 0, -32767,
    0x18591ded55a8c5b8, 181, 32768, -28083,
    0xe405e6efb4e755f0, 67, 2, -32768,
    0xb29365e73bb40000, 129, 32767, 0,
    0xc2f28e1b8b542210, 138, 957, -22601,
    0x94012e2ff0fb1130, 53, 1, 0,
    0xfe94899fb375f830, 234, 14, -20855,
    0x23b6e4c70f270000, 38, 14, -32767,
};
static const uint64_t idioms_8821572_palette[] = {32766, 9, 1, 65534, 9, 32767, 1, 15};
static const struct Array idioms_8821572_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

NOINLINE int32_t idioms_918965(uint8_t x, uint32_t y) {
  if (((x < (uint8_t)y ? (x < (uint8_t)194 ? y : (uint8_t)194) : ((uint8_t)y < (uint8_t)194 ? (uint8_t)y : (uint8_t)194)) & 1u) != 0)
    return -0x30d483c3;
  int32_t t = y != 0;
  int32_t t2 = 0;
  if (t) {
    uint32_t t3 = y - 1;
    uint32_t t4 = y & t3;
    int32_t t5 = t4 == 0;
    int32_t t6 = t5 != 0;
    t2 = t6;
  } else {
    t2 = 0;
  }
  return t2;
}
static const uint64_t idioms_918965_inputs[] = {
    0, 0, 1, 0xcf2b7c3c,
    1, 0, 60, 2,
    0, 0, 62, 0,
    0xffffffffcf2b7c3d, 0, 62, 1,
    0, 0, 0, 0,
    0xffffffffcf2b7c3d, 0, 8, 9,
    0, 0, 127, 0,
    0, 0, 195, 0xcf2b7c3c,
    0xffffffffcf2b7c3d, 0, 61, 0xffffffff,
    0, 0, 9, 10,
    1, 0, 255, 256,
    0, 0, 194, 0x7fffffff,
    0, 0, 254, 0,
    1, 0, 195, 4,
    0, 0, 128, 0,
    0xffffffffcf2b7c3d, 0, 60, 0xa6d50389,
    0xffffffffcf2b7c3d, 0, 0, 0x85a7ca21,
    1, 0, 2, 4,
    0, 0, 255, 0xcf2b7c3e,
    0, 0, 255, 0xffffffff,
    0xffffffffcf2b7c3d, 0, 195, 0xffffff3d,
    0, 0, 9, 0x5bbe29f2,
    0xffffffffcf2b7c3d, 0, 60, 59,
    1, 0, 2, 8,
    0xffffffffcf2b7c3d, 0, 61, 61,
    0, 0, 0, 0x158d2ecc,
    0xffffffffcf2b7c3d, 0, 193, 0x73fb559f,
    0xffffffffcf2b7c3d, 0, 2, 0x785d5575,
    0xffffffffcf2b7c3d, 0, 127, 193,
    0xffffffffcf2b7c3d, 0, 4, 3,
    0, 0, 127, 126,
    0xffffffffcf2b7c3d, 0, 0, 195,
    1, 0, 255, 8,
    1, 0, 62, 4,
    0xffffffffcf2b7c3d, 0, 1, 0xcf2b7c3d,
    0xffffffffcf2b7c3d, 0, 0, 0xffffffff,
    0xffffffffcf2b7c3d, 0, 1, 0xffffffff,
    0, 0, 255, 0xfffffffe,
    0xffffffffcf2b7c3d, 0, 61, 0xcf2b7c3d,
    1, 0, 0, 2,
};

NOINLINE int64_t idioms_9298987(int16_t x, int16_t y, uint32_t z) {
  int64_t t = (int64_t)z;
  int16_t t2 = (int16_t)t;
  int32_t t3 = x < t2;
  int32_t t4 = 0;
  if (t3) {
    int32_t t5 = x < y;
    int32_t t6 = 0;
    if (t5) {
      t6 = x;
    } else {
      t6 = y;
    }
    t4 = t6;
  } else {
    int16_t t7 = (int16_t)z;
    int32_t t8 = t7 < y;
    int32_t t9 = 0;
    if (t8) {
      t9 = t7;
    } else {
      t9 = y;
    }
    t4 = t9;
  }
  return t4;
}
static const uint64_t idioms_9298987_inputs[] = {
    -32767, 0, -32767, -256, 0xffffff01,
    -32767, 0, 32766, -32767, 1,
    1, 0, 1, 14252, 6,
    -32767, 0, 5, -32767, 0xffff8001,
    0, 0, 1, 0, 256,
    6, 0, 256, 6, 7,
    -2, 0, 32767, 6, 0xfffffffe,
    0, 0, 32767, 0, 7,
    2, 0, 27413, 21947, 2,
    -6, 0, -6, 256, 6,
    1, 0, 7, 4, 1,
    -6, 0, -6, 32767, 1,
    -32768, 0, -32768, 2, 257,
    1, 0, 1, 255, 1,
    0, 0, 26581, 0, 255,
    -32768, 0, 8, -32768, 0xffffffff,
    255, 0, 256, 255, 257,
    0, 0, 32767, 1, 0,
    0, 0, 255, 256, 0,
    -1, 0, 9, 0, 0xffffffff,
    -32768, 0, 6, -32768, 0,
    -1, 0, 24903, 6, 0xffffffff,
    -32767, 0, -32767, -6, 255,
    -1, 0, 256, 32767, 0x7fffffff,
    -32768, 0, -32767, -32768, 8,
    -4155, 0, 0, -4154, 0xffffefc5,
    0, 0, 7, 6, 0,
    256, 0, 256, 256, 257,
    -1, 0, 32767, 3, 0x7fffffff,
    -32767, 0, 12078, -32767, 255,
    0, 0, 3162, 32767, 0,
    0, 0, 0, 0, 0,
    0, 0, 255, 7, 0,
    -6, 0, -6, 2, 256,
    -32767, 0, -32767, 0, 0xffffffff,
    0, 0, 0, 5, 0,
    1, 0, 1, 2, 5,
    -32767, 0, -32767, 256, 255,
    -30769, 0, 0, 0, 0x125d87cf,
    -32767, 0, -32767, 257, 0x3654899d,
};

#if defined __GNUC__
NOINLINE uint64_t idioms_9388696(uint64_t y) {
  int32_t t = (uint32_t)y > 1;
  uint32_t t2 = 0;
  if (t) {
    int32_t t3 = 32 - __builtin_clz((uint32_t)y - 1);
    t2 = (uint32_t)1 << t3;
  } else {
    t2 = 1;
  }
  return t2;
}
static const uint64_t idioms_9388696_inputs[] = {
    16, 0, 9,
    8, 0, 7,
    1, 0, 0x8000000000000000,
    64, 0, 33,
    1, 0, 0,
    8, 0, 8,
    0x40000000, 0, 0xffffffff2f48a16e,
    0x80000000, 0, 0x1239a01c79e744b2,
    8, 0, 5,
    1, 0, 1,
    0x40000000, 0, 0xffffffff2f48a16f,
    4, 0, 4,
    8, 0, 6,
    32, 0, 32,
    4, 0, 3,
    2, 0, 2,
    0x40000000, 0, 0xffffffff2f48a170,
};
#endif

NOINLINE int32_t idioms_9766150(int32_t x, int32_t y, int32_t z) {
  int32_t t = (int64_t)x * z < 0x7fffffff;
  int64_t t2 = 0;
  if (t) {
    t2 = (int64_t)x * z;
  } else {
    t2 = 0x7fffffff;
  }
  int32_t t3 = 0;
  if ((int32_t)t2 >= 4) {
    t3 = y;
  } else {
    t3 = 229;
  }
  int64_t t4 = 0;
  if (t) {
    t4 = 0x7fffffff;
  } else {
    t4 = (int64_t)x * z;
  }
  g_i32 = (int32_t)t4;
  return t3;
}
static const uint64_t idioms_9766150_inputs[] = {
    0x323e2d2487829342, 138, 0x33783de3, 0xffffffffe8bed898, -1,
    0x323e2d2487829342, 14, 0x7fffffff, 5, -2,
    0x323e2d2487829342, 205, 0, 0xffffffff80000000, 230,
    0x323e2d2487829342, 132, 0xffffffffed2b6d5e, 0x7fffffff, 4,
    0x323e2d3407827768, 68, 0x7fffffff, 0x7fffffff, 0xffffffffcc87c21c,
    0x323e2d2487829342, 118, -1, -1, 3,
    0x323e2d3407827768, 132, 0x33783de4, 0x7fffffff, 0xffffffffcc87c21c,
    0xd7fda3a01e09de3b, 98, 2, 1, 0x7ffffffe,
    0x323e2d2487827860, 100, 0x33783de4, 7, -3,
    0xa3bd0c4a58c561f, 66, 0x7fffffff, 4, 5,
    0x323e2d2487829342, 201, 7, 229, 4,
    0x323e2d2487829342, 43, 4, 0xffffffff80000000, -1,
    0x323e2d2487829342, 218, 0xffffffff80000000, 0x7fffffff, 3,
    0xca00971e340d0715, 228, 0x7fffffff, 0x33783de4, 0x7fffffff,
    0x323e2d2487829342, 190, 0x7fffffff, 229, 0xffffffffd25ad634,
    0x97c269e3f0fb10f2, 78, 0x7ffffffe, 0xffffffff80000000, 0x7fffffff,
    0xa70cd5bf72072f17, 125, 0xffffffffb126e0ad, 0x33783de5, 0xffffffffb126e0ac,
    0x323e2d2487829342, 231, 0xffffffff80000000, 0xffffffff80000000, 6,
    0xf7fffffc2, 175, 0xffffffff80000000, 0x7ffffffe, -4,
    0x323e2d3407827768, 80, 0x7ffffffe, 0x7fffffff, 1,
    0x323e2d2487829342, 38, 3, 0, 0xffffffff80000001,
    0x323e2d2487829342, 94, 0x7fffffff, 0xffffffff80000000, 0xffffffff80000000,
    0x323e2d2487829342, 57, 0x7fffffff, 0x33783de3, 0xffffffff80000000,
    0x1ffa96cc8c9fdd9c, 18, 0x7fffffff, 0x7f017139, 0x33783de3,
    0x323e2d2487829342, 183, -1, 0, 5,
    0x323e2d2487827787, 204, 0x33783de4, 0, 1,
    0x323e2d1609d88a74, 10, -3, 0xffffffff88555b73, -4,
    0x323e2d3407827768, 5, 5, 0x7fffffff, 0xffffffffd89beb93,
    0x323e2d2487829342, 20, -4, 0x7ffffffe, 6,
    0xbd27b5882491e0dd, 64, 0x7ffffffe, 229, 0x6d432b27,
    0x9e80fb8bac6d72a2, 79, 0x5dbd470a, 0xffffffff80000000, 5,
    0x3c13bb40000001f, 137, 0xffffffff80000001, 0xffffffff80000001, 0xffffffff80000000,
    0x6f8a10b0cf433f40, 124, 0x33783de4, 0xffffffffd9534d50, 0x33783de4,
    0x323e2d1507827787, 212, 7, 0xffffffff80000000, 8,
    0x323e2d2487829342, 180, 0xffffffff80000000, 4, 0x7fffffff,
    0x323e2d2487829342, 168, 0, 0xffffffff80000001, 0x7fffffff,
    0x323e2d2487829342, 120, 0, 0, 0,
    0x323e2d24878277c5, 126, 3, 2, 3,
    0x323e2d2487829342, 215, -1, 1, 9,
    0x6db5c61342295670, 111, 0x61d5903d, 0x63a92fc4, 228,
};
static const uint64_t idioms_9766150_palette[] = {0x80000000, 0x7fffffff, 0x33783de5, 4, 9, 0xffffffffcc87c21c, 0xffffffff80000001, 0x2c4832bc};
static const struct Array idioms_9766150_arrays[] = {{&g_i32, 1, I32, 'g'}, {0}};

#if defined __GNUC__
NOINLINE int64_t overflows_8141258(int64_t y, int64_t z) {
  int64_t r = 0ll;
  int32_t r2 = -1ll;
  z = 1ll;
  if (z != 7ll) {
    if (y != -0x20000ll)
      return 0x20000ll;
    r = __builtin_sub_overflow(WRAPPED(add, int64_t, r2, z), 7ll, &(int64_t){0});
    o_u8++;
  }
  p_i32 = r2;
  return r;
}
static const uint64_t overflows_8141258_inputs[] = {
    0xca009717ffff8879, 239, -1, 0x7fffffffffffffff,
    0xec2497ce35e90d4e, 33, 0, -7,
    0xd414112f082e2012, 185, 0, 0x8000000000000000,
    0x3d36d11cf0baa308, 6, 7, 2,
    0x4012e2ff17330f20, 191, 0, 0,
    0xc827d88c99ff71ef, 226, 5, 0x8000000000000000,
    0x84a67067c1ca554a, 19, 0xe74a7e37c23dd215, -2,
    0xe6146c49fcf08a92, 225, 5, 8,
    0x13dca45d1ec4cde4, 60, 9, 0x7fffffffffffffff,
    0xd23904182b5797e0, 171, 4, -1,
    0xce03e5aacf359d56, 45, 0xfffffffffffdffff, 0,
    0x5e01c547f0fa996b, 107, 0, 1,
    0xb01bb523bb9803b9, 198, 0x785088671b12dddf, 0x8000000000000001,
    0x16eac873514ded22, 216, 0, 6,
    0xc4ca7b7d40899e4c, 20, 0xfffffffffffe0000, 4,
    0x9717f8850a7900, 104, 3, -1,
    0x76124be71eb586a7, 197, 0x7fffffffffffffff, 0x7ffffffffffffffe,
    0xca009717ffff8879, 53, 5, -2,
    0x26a4ab1fd851bbdf, 49, 6, 7,
    0x396dee0dd788850c, 160, 5, 1,
    0xf63811e53e17a4e7, 87, 0xc0a6e98ac0d7b4fb, 0xc0a6e98ac0d7b4fb,
    0x78baa8d58f0b6460, 84, 0x7ffffffffffffffe, 4,
    0xc038a8fd36952d60, 153, -2, 0x8a5330638b6242cb,
    0x4012e2ff17330f20, 129, 4, 5,
    0x79f12ae6621cff40, 91, 1, 8,
    0x303ac96014d0314b, 201, 0x8000000000000000, 0x8000000000000000,
    0x2eadd2eebbf6d6fc, 102, 4, -1,
    0xe2b95dc621d32897, 43, 3, 5,
    0x5ee7c9d51e04b509, 228, 0x7e07626077d888b7, 0x8000000000000001,
    0x9cb6f706ef854286, 34, 0xfffffffffffe0001, 0xfffffffffffe0000,
    0xb6252ee62e6695c7, 215, -1, 0x8000000000000001,
    0x74398d5bb8b5701d, 154, 4, 1,
};
static const uint64_t overflows_8141258_palette[] = {0, 8, 0x20001, 0xfbd59811d6e993b2, 3, 9, 0x8000000000000000, 0x8000000000000001};
static const struct Array overflows_8141258_arrays[] = {{&o_u8, 1, U8, 'o'}, {&p_i32, 1, I32, 'p'}, {0}};
#endif

#if defined ALL
NOINLINE int32_t reals_7036356(double x) {
  return (x - 3.0 > 0 ? x - 3.0 : -(x - 1.0)) != x;
}
static const uint64_t reals_7036356_inputs[] = {
    1, 0, 1,
    1, 0, 11,
    1, 0, 17,
    1, 0, 28,
    1, 0, 4,
    1, 0, 7,
    1, 0, 8,
    0, 0, 2,
    1, 0, 12,
    1, 0, 9,
    1, 0, 3,
    1, 0, 0,
    1, 0, 6,
    1, 0, 14,
    1, 0, 29,
    1, 0, 13,
    1, 0, 5,
    1, 0, 15,
    1, 0, 10,
    0, 0, 27,
};
#endif

#if defined __SIZEOF_INT128__
struct records_1524587_s {
  unsigned __int128 a;
  uint8_t b;
  unsigned __int128 c;
};
NOINLINE int32_t records_1524587_change(struct records_1524587_s *p, struct records_1524587_s *p2) {
  p2[0].b = 1;
  p2[0].c = p2[0].c;
  return p[0].c;
}
NOINLINE unsigned __int128 records_1524587(unsigned __int128 x, unsigned __int128 y, unsigned __int128 z) {
  struct records_1524587_s r = {y, 0, (unsigned __int128)7};
  struct records_1524587_s table[2];
  table[0] = r;
  table[1] = ((struct records_1524587_s){z, x, (unsigned __int128)4});
  records_1524587_change(table + 1, table);
  r = r;
  table[0] = ((struct records_1524587_s){(unsigned __int128)0x4000000000000000ll});
  if (table[x & 1].c >= (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0x7fffffffffffffffull))
    records_1524587_change(table, table);
  r.a &= table[1].a;
  table[x & 1].c = table[0].c;
  return (((((uint64_t)table[x & 1].a * 31 + table[x & 1].b) * 31 + table[x & 1].c) * 31 + table[x & 1].a) * 31 + table[x & 1].c) * 31 + r.a;
}
static unsigned __int128 records_1524587_argument0[] = {(unsigned __int128)4, (unsigned __int128)((unsigned __int128)0x5c4fdbba2e63e8b2ull << 64 | (unsigned __int128)0xe45c8997352e440eull), (unsigned __int128)4, (unsigned __int128)6, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)0x4000000000000000ll, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull), (unsigned __int128)0x7fffffffffffffffll, (unsigned __int128)((unsigned __int128)0x90f08802f4e294ceull << 64 | (unsigned __int128)0x719b80f35edf22eull)};
static unsigned __int128 records_1524587_argument1[] = {(unsigned __int128)4, (unsigned __int128)0x8000000000000000ull, (unsigned __int128)0, (unsigned __int128)((unsigned __int128)0x8477f091db5d21c1ull << 64 | (unsigned __int128)0xee45bb0e40ccd344ull), (unsigned __int128)((unsigned __int128)0x5c4fdbba2e63e8b2ull << 64 | (unsigned __int128)0xe45c8997352e440full), (unsigned __int128)((unsigned __int128)0xeaeca6423ab0eb2bull << 64 | (unsigned __int128)0x135138d4881db70dull), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0x4000000000000000ll, (unsigned __int128)1, (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64)};
static unsigned __int128 records_1524587_argument2[] = {(unsigned __int128)7, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)0x7fffffffffffffffll, (unsigned __int128)((unsigned __int128)0x7fffffffffffffffull << 64 | (unsigned __int128)0xffffffffffffffffull), (unsigned __int128)((unsigned __int128)0x8000000000000000ull << 64), (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0x7fffffffffffffffull), (unsigned __int128)0x3fffffffffffffffll, (unsigned __int128)((unsigned __int128)0x36b0d8ae94e4699cull << 64 | (unsigned __int128)0x6091e4d55181c4d0ull), (unsigned __int128)0x7fffffffffffffffll, (unsigned __int128)((unsigned __int128)0xffffffffffffffffull << 64 | (unsigned __int128)0xfffffffffffffffeull)};
static const uint64_t records_1524587_inputs[] = {
    7812, 0, 0, 0, 0,
    0x8000000f80001e08, 0, 1, 1, 1,
    7688, 0, 2, 2, 2,
    0xdee99758fe00e0bf, 0, 3, 3, 3,
    7688, 0, 4, 4, 4,
    0x41c2880108f6747a, 0, 5, 5, 5,
    0xbffffff840001e08, 0, 6, 6, 6,
    0xc0000007c0001e08, 0, 7, 7, 7,
    0x17e3d52f0, 0, 8, 8, 8,
    0x8000000000001e08, 0, 9, 9, 9,
};
#endif

#if defined ALL
struct records_3450904_s {
  float a;
  uint16_t b;
  int32_t c;
  uint16_t d;
  int32_t e;
};
NOINLINE uint64_t records_3450904(uint64_t x) {
  struct records_3450904_s r = {-0.5f, x, 24, 13, 12};
  static struct records_3450904_s table[2];
  table[0] = r;
  table[1] = r;
  table[1].d = table[x & 1].d;
  table[1].e = 2;
  if (table[0].b < table[0].e)
    table[x & 1].b = table[x & 1].d;
  table[1].c ^= r.d;
  r.d += (uint32_t)(table[x & 1].a < 0.0f);
  table[1].a = (float)table[x & 1].b;
  table[1] = table[x & 1];
  return (((((((uint64_t)(table[1].a > 1) * 31 + table[1].b) * 31 + table[1].c) * 31 + table[1].d) * 31 + table[1].e) * 31 + table[0].c) * 31 + r.e) * 31 + table[0].e;
}
static const uint64_t records_3450904_inputs[] = {
    0x2d96252ce, 0, 2,
    0x93c206a1a, 0, 13,
    0x93c206a1a, 0, 1,
    0x34ec92ca2c8c, 0, -1,
    0x16c777fa0c2a, 0, 0xc6ed71834aa56e1d,
    0x34ec92ca2c8c, 0, 0x7fffffffffffffff,
    0x65cac421f, 0, 30,
    0x2d96252ce, 0, 6,
    0x1a734751d081, 0, 32768,
    0x1a79def6230e, 0, -32767,
};
#endif

NOINLINE int16_t retyped_shapes_1336998(int16_t x_i16) {
  return (int16_t)((uint32_t)x_i16 < 9 ? (uint32_t)x_i16 : 9);
}
static const uint64_t retyped_shapes_1336998_inputs[] = {
    9, 0, 9,
    6, 0, 6,
    2, 0, 2,
    8, 0, 8,
    1, 0, 1,
    4, 0, 4,
    0, 0, 0,
    3, 0, 3,
    7, 0, 7,
    5, 0, 5,
    9, 0, -32767,
    9, 0, -867,
};

NOINLINE int32_t retyped_shapes_4797712(int32_t y, int32_t x) {
  return y > x % y;
}
static const uint64_t retyped_shapes_4797712_inputs[] = {
    0, 0, 0xffffffff80000000, 5,
    1, 0, 9, 0x7fffffff,
    0, 0, 0xffffffff80000000, 14442,
    1, 0, 47368, -1,
    0, 0, 0xffffffff80000000, 0x6362052e,
    1, 0, 2, 8,
    0, 0, 0xffffffff80000001, 0xffffffff80000001,
    1, 0, 2, 7,
    0, 0, 0xffffffff80000000, 0,
    1, 0, 4, 0,
    0, 0, 0xffffffff80000000, 0x33efde9d,
    1, 0, 7921, 0x74f9c9d0,
};

NOINLINE int32_t retyped_shapes_5777950(int64_t j, int64_t k) {
  return a32_u32 + j == a32_u32 + 3 + k;
}
static const uint64_t retyped_shapes_5777950_inputs[] = {
    0xce4dd2674443d213, 207, 6, 7,
    0xd13fcfa10d52bd2b, 40, 5, 9,
    0x1a5578f027a6276a, 50, 4, 8,
    0x7f28f01b2ba661d, 25, 9, 4,
    0x2f04c81113c22cd2, 228, 4, 1,
    0x6b1885c507ea4828, 153, 6, 8,
    0xffcda3da113c325f, 160, 10, 8,
    0x2f77028476d23d77, 224, 7, 6,
    0x3eb06228bef33bcd, 129, 4, 9,
    0x197a3582b7ecdbdf, 35, 5, 1,
    0x58cac81ac7506634, 63, 10, 10,
    0xce163085bc247117, 26, 4, 1,
};
static const uint64_t retyped_shapes_5777950_palette[] = {-1, 5, 2, 6, 2, 3, 3, 33053};
static const struct Array retyped_shapes_5777950_arrays[] = {{a32_u32, 32, U32, 'a'}, {0}};

NOINLINE int64_t retyped_shapes_6630441(uint32_t x, uint32_t y) {
  return (int64_t)x - (int64_t)(x + y);
}
static const uint64_t retyped_shapes_6630441_inputs[] = {
    0, 0, 0xba8d87ab, 0,
    0xffffffff80000001, 0, 0x7fffffff, 0x7fffffff,
    0xffffffff3a300f5e, 0, 0, 0xc5cff0a2,
    -36343, 0, 0, 36343,
    0xffffffffbd42ab61, 0, 0, 0x42bd549f,
    -5, 0, 0, 5,
    0xfffffffb, 0, 0xffffffff, 5,
    0xffffffff696e3dc4, 0, 7, 0x9691c23c,
    -8, 0, 0, 8,
    3, 0, 0xfffffffd, 0xfffffffd,
    -1, 0, 1, 1,
    -59873, 0, 0, 59873,
};

NOINLINE float retyped_shapes_8450567(float x) {
  return -(x + -2.0f);
}
static const uint64_t retyped_shapes_8450567_inputs[] = {
    0x3ff0000000000000, 0, 4,
    0x4010000000000000, 0, 9,
    0x4014000000000000, 0, 13,
    0xc16fffffc0000000, 0, 22,
    0x3fe0000000000000, 0, 6,
    0x8000000000000000, 0, 8,
    0xc05f800000000000, 0, 14,
    0xbfe0000000000000, 0, 10,
    0x4004000000000000, 0, 3,
    0x4012000000000000, 0, 11,
    0xc06fc00000000000, 0, 20,
    0x3ff8000000000000, 0, 2,
};

NOINLINE int32_t retyped_shapes_9552492(int32_t x) {
  return (~(uint8_t)x | 12) ^ 10;
}
static const uint64_t retyped_shapes_9552492_inputs[] = {
    -250, 0, -1,
    -12, 0, 9,
    -11, 0, 0xffffffff80000000,
    -10, 0, 3,
    -59, 0, 26680,
    -9, 0, 10,
    -233, 0, 22242,
    -90, 0, 26455,
    -219, 0, 54228,
    -186, 0, 29879,
    -218, 0, 65247,
    -107, 0, 5224,
};

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE float rounding_6515677(float x, float y, float z) {
  if ((int32_t)(x - -1) >= (y <= 0x75d623p-20f)) {
    __builtin_unreachable();
  }
  if (x >= 0x75d623p-20f) {
    __builtin_unreachable();
  }
  float r = z;
  float r2 = (x + 1.0f) / x;
  float r3 = r / x;
  if ((int32_t)r2 << 6 < ((uint64_t)(r2 >= -0.5f) % 65 == 32)) {
    __builtin_unreachable();
  }
  r2 = r3 + 0x8b0a47p-25f;
  g_u8++;
  if (y != -1.0f && y == 0x75d623p-21f)
    r = r2;
  p_float = r2;
  q_float = r3;
  return r;
}
static float rounding_6515677_argument0[] = {-0x75d623p-20f, -1.5f, -2.0f, -0x75d623p-20f, -0xe07f81p-16f, -1.0f, -1.5f, -0x75d623p-20f, -0xb33333p-24f, -65.0f, -65.0f, -3.0f, -2147483648.0f, -2.0f, -1.0f};
static float rounding_6515677_argument1[] = {0xffffffp-24f, -1.5f, 2.5f, 1.0f, 9.0f, -2147483648.0f, 0x5b6db7p-22f, -0xffffffp-99f, -128.0f, -1.5f, -1.5f, -0x75d623p-21f, -0x800001p-24f, 0.2354736328125f, 1.5f};
static float rounding_6515677_argument2[] = {0xcccccdp-27f, 2.5f, -0.5f, -0.5f, 0x2aaaabp-23f, 0x458523p-25f, -1.0f, 0x1p63f, -1.0f, 128.0f, 16777218.0f, -3.0f, -2.0f, -0.5f, -1.5f};
static const uint64_t rounding_6515677_inputs[] = {
    0x9b7473cada7aaeba, 124, 0, 0, 0,
    0xfe129b6b44099e3b, 200, 1, 1, 1,
    0x310ed44ecbf8530f, 114, 2, 2, 2,
    0x4abb1d835fb24d9e, 152, 3, 3, 3,
    0x775cada7b96f98d1, 14, 4, 4, 4,
    0xcf212466fdae8435, 181, 5, 5, 5,
    0x268cf344463cb89c, 55, 6, 6, 6,
    0x6e469cd3b74a6f42, 72, 7, 7, 7,
    0x7ead255b74f299ab, 192, 8, 8, 8,
    0x9888d636e4e6534d, 5, 9, 9, 9,
    0xc6a2737d409eb9b2, 211, 10, 10, 10,
    0xbe9488df7b59c991, 114, 11, 11, 11,
    0x1e1701ff18a77431, 38, 12, 12, 12,
    0xc76123a66a5544cd, 198, 13, 13, 13,
    0x671e69066e08e5f1, 160, 14, 14, 14,
};
static const uint64_t rounding_6515677_palette[] = {-1, 64, 0, -1, -3, 0, 0, 0};
static const struct Array rounding_6515677_arrays[] = {{&g_u8, 1, U8, 'g'}, {&p_float, 1, FLOAT, 'p'}, {&q_float, 1, FLOAT, 'q'}, {0}};
#endif

#if __LDBL_MANT_DIG__ == 64 && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE long double rounding_7817172(double x, double y, int32_t n) {
  long double v = 1.5L;
  long double v2 = x;
  int32_t turns = 0;
  for (int32_t i = 0; i < n; i++) {
    v2 = v2 == y ? v2 : y;
    v += 0xb040d3ffffffffffp-73L;
    turns++;
  }
  g_x87 = v2;
  o_i32 = turns;
  return v;
}
static double rounding_7817172_argument0[] = {0.5, -0x1p-1074, 0x1000003p-24, 0.5, 0x1fffffffffffffp459, 0x173d42185be427p-43, -0x1p-1074, -0x1p-1074};
static double rounding_7817172_argument1[] = {-1.5, 0x1fffffffffffffp-54, 0x1p127, -2.5, 1.0, -1.5, 0x1p-1074, -0x1p-53};
static const uint64_t rounding_7817172_inputs[] = {
    0xc150d0bda92d9ff5, 66, 0, 0, 5,
    0x3d368577f1c5413c, 98, 1, 1, 2,
    0xeafe52eac673caea, 164, 2, 2, 1,
    0x264061a8f6e88d31, 177, 3, 3, 2,
    0x57eaab4643e3fe11, 227, 4, 4, 1,
    0x73148696bfb5068a, 15, 5, 5, 2,
    0xec55fd65fd6a2493, 174, 6, 6, 33,
    0xc148008398c9d7e, 144, 7, 7, 1,
};
static const uint64_t rounding_7817172_palette[] = {-1, 1, 55883, 1, -1, 37571, 0, 0};
static const struct Array rounding_7817172_arrays[] = {{g_x87_words, 1, U64, 'g'}, {&o_i32, 1, I32, 'o'}, {0}};
#endif

#if defined ALL && defined __FLT16_MANT_DIG__ && (!defined __clang__ || __clang_major__ >= 15 && (defined __SSE2__ || defined __aarch64__)) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
NOINLINE _Float16 rounding_9759802(_Float16 x, _Float16 z) {
  _Float16 t = -x;
  _Float16 t2 = -t;
  _Float16 t3 = -z;
  _Float16 t4 = (_Float16)(t2 * t3);
  return t4;
}
static _Float16 rounding_9759802_argument0[] = {(_Float16)3.0f, (_Float16)12.2265625f, (_Float16)-1.5f, (_Float16)12.2265625f, (_Float16)1.0f, (_Float16)1.5712890625f, (_Float16)12.2265625f, (_Float16)-0.142822265625f, (_Float16)0.0f, (_Float16)-12.234375f, (_Float16)12.2265625f, (_Float16)5.0f, (_Float16)-0x401p-21f, (_Float16)12.21875f, (_Float16)0.5f, (_Float16)1.5f, (_Float16)0.08172607421875f, (_Float16)0.081787109375f, (_Float16)12.234375f, (_Float16)0.0999755859375f, (_Float16)-12.21875f, (_Float16)-128.0f, (_Float16)12.21875f, (_Float16)0.5f};
static _Float16 rounding_9759802_argument1[] = {(_Float16)-0.5f, (_Float16)-12.2265625f, (_Float16)0x1p-24f, (_Float16)12.2265625f, (_Float16)-12.2265625f, (_Float16)-1.5f, (_Float16)-1.0f, (_Float16)2.0f, (_Float16)0.5f, (_Float16)0.0f, (_Float16)0.081787109375f, (_Float16)-1.0f, (_Float16)2.0f, (_Float16)12.2265625f, (_Float16)INFINITY, (_Float16)-2.0f, (_Float16)24.453125f, (_Float16)0.99951171875f, (_Float16)-128.0f, (_Float16)26.234375f, (_Float16)0.081787109375f, (_Float16)2.0f, (_Float16)-128.0f, (_Float16)12.2265625f};
static const uint64_t rounding_9759802_inputs[] = {
    0x3ff8000000000000, 0, 0, 0,
    0x4062b00000000000, 0, 1, 1,
    0x3e80000000000000, 0, 2, 2,
    0xc062b00000000000, 0, 3, 3,
    0x4028740000000000, 0, 4, 4,
    0x4002dc0000000000, 0, 5, 5,
    0x4028740000000000, 0, 6, 6,
    0x3fd2480000000000, 0, 7, 7,
    0x8000000000000000, 0, 8, 8,
    0, 0, 9, 9,
    0xbff0000000000000, 0, 10, 10,
    0x4014000000000000, 0, 11, 11,
    0x3f50040000000000, 0, 12, 12,
    0xc062ac0000000000, 0, 13, 13,
    0xfff0000000000000, 0, 14, 14,
    0x4008000000000000, 0, 15, 15,
    0xbffff80000000000, 0, 16, 16,
    0xbfb4ec0000000000, 0, 17, 17,
    0x4098780000000000, 0, 18, 18,
    0xc004fc0000000000, 0, 19, 19,
    0x3feffc0000000000, 0, 20, 20,
    0x4070000000000000, 0, 21, 21,
    0x4098700000000000, 0, 22, 22,
    0xc018740000000000, 0, 23, 23,
};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
NOINLINE uint64_t shapes_8850848(void) {
  u16x4 x = LOAD(u16x4, a32_u16);
  u16x4 y = LOAD(u16x4, b32_u16);
  u16x4 t3 = x + y;
  return (int64_t)(uint8_t)t3[3];
}
static const uint64_t shapes_8850848_inputs[] = {
    0xdd351fd4c4cdabc, 173,
    0x6590e97f4a071702, 20,
    0x1bda8a9b1661f61e, 58,
    0xf624e39db8b49494, 180,
    0x407a8b66191eff28, 37,
    0x9483fbfe26751e94, 4,
    0xece8baa17debf3fd, 107,
    0x63fc64d4ef4dffad, 24,
    0x3cf3c83a06a76f2d, 211,
    0x4e0af951d88f3132, 78,
    0x89dfd360340da3fe, 151,
    0x2f1d95345ba93e6e, 127,
};
static const uint64_t shapes_8850848_palette[] = {-1, 32768, 223, 32769, 0, 59327, -3, 3};
static const struct Array shapes_8850848_arrays[] = {{a32_u16, 32, U16, 'a'}, {b32_u16, 32, U16, 'b'}, {0}};
#endif

NOINLINE uint32_t strings_1054330(uint16_t x) {
  uint32_t sum = 0;
  uint8_t s[24] = {0};
  a24_u8[5] = 0;
  strcpy((char *)(a24_u8 + 0), (const char *)(s + 2));
  memcpy(s + 0, "abdxy", 3);
  sum = sum * 31 + ((unsigned)strlen((const char *)(s + 0)) <= 0);
  strncpy((char *)(a24_u8 + 1), (const char *)(x > 7 ? "" : "abcab"), 1);
  strncpy((char *)(s + (x & 3)), (const char *)(""), 8);
  return sum * 31 + SIGN(strncmp((const char *)(a24_u8 + 1), (const char *)((x & 0x8000) == 0 ? "abdxyz" : ""), (unsigned)strlen((const char *)(a24_u8 + (x & 3)))));
}
static const uint64_t strings_1054330_inputs[] = {
    0x7e1b26db3853d64e, 61, 65534,
    0xd09b0b7f2d1b0ce8, 90, 32766,
    0xed5957dd307b7e92, 165, 65535,
    0x1b7571ef2c4dbccc, 236, 6,
    0x720725a3ee7cc78e, 141, 32768,
    0xadcd18a778007bb4, 93, 7,
};
static const uint64_t strings_1054330_palette[] = {-3, -2, 31, 4, 2, 10254, -32768, -2};
static const struct Array strings_1054330_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};

#if defined ALL
NOINLINE uint32_t strings_7(uint8_t x, uint8_t y, uint8_t *p) {
  uint32_t sum = 0;
  uint8_t s[24] = {0};
  p[5] = 0;
  if (y > 7)
    sum = sum * 31 + (SIGN(strcmp((const char *)(p + 0), (const char *)("abcabd"))) <= 1);
  s[y & 3] = 0;
  strcpy((char *)(s + 5), (const char *)("ab"));
  memcpy(p + 0, p + (x & 3), x & 3);
  sum = sum * 31 + (SIGN(memcmp(s + 0, p + 0, 3)) <= 4);
  STORE(uint8_t, p + 0, 0);
  memcpy(b24_u8, s, 24);
  return sum * 31 + SIGN(strncmp((const char *)(p + 0), (const char *)(p + 0), (unsigned)strlen((const char *)(p + 0)) + 1));
}
static const uint64_t strings_7_inputs[] = {
    0xa12f418bdb98eee4, 238, 255, 74, 0,
    0xa0a6978e66f606f6, 212, 6, 2, 0,
    0x18bdd0bf850e2fe3, 213, 183, 8, 0,
    0x22b5fbd6a14300f4, 197, 9, 9, 0,
    0x75e4803c716ff8f, 125, 25, 1, 0,
    0x61c5218c9a3b07a2, 237, 255, 254, 0,
};
static const uint64_t strings_7_palette[] = {4, -1, 248, 255, 1, 143, 0, 255};
static const struct Array strings_7_arrays[] = {{a24_u8, 24, U8, 'a'}, {b24_u8, 24, U8, 'b'}, {0}};
#endif

NOINLINE int32_t switches_14(int32_t x) {
  int32_t r = 2;
  switch (x) {
  case -2147483636: {
    r = 3;
    break;
  }
  case -2147483632: {
    r = -0x32cd872d;
    break;
  }
  case -2147483626: case -2147483624: case -2147483620: case -2147483606: {
    r = 0x7fffffe4;
    break;
  }
  case -2147483592: case -2147483584: {
    r = -1;
    break;
  }
  case -2147483574: {
    r = 9;
    break;
  }
  }
  return r;
}
static const uint64_t switches_14_inputs[] = {
    2, 0, 0xffffffff80000039,
    2, 0, 0x3133a42d,
    2, 0, 0xffffffffcd3278d4,
    -1, 0, 0xffffffff80000038,
    2, 0, 2,
    2, 0, 0xffffffff80000000,
    2, 0, 0xffffffff80000001,
    2, 0, 0xffffffff8000001b,
    2, 0, 0xffffffff8000000b,
    2, 0, 0x7fffffff,
    2, 0, 0xffffffff8000000d,
    0xffffffffcd3278d3, 0, 0xffffffff80000010,
};

NOINLINE int64_t switches_2418270(int64_t x) {
  int64_t r = x;
  switch ((x + 1ll) ^ ~1ll) {
  case 24: case 88: case 144: case 168: {
    r = 8ll;
    break;
  }
  default: {
    r = (uint64_t)r;
    break;
  }
  case 136: case 160: case 216: {
    r = 1ll;
    break;
  }
  case 72: case 96: case 224: case 232: case 272: {
    r = 8ll;
    break;
  }
  }
  return r;
}
static const uint64_t switches_2418270_inputs[] = {
    232, 0, 232,
    223, 0, 223,
    0x7ffffffffffffffe, 0, 0x7ffffffffffffffe,
    73, 0, 73,
    143, 0, 143,
    -1, 0, -1,
    95, 0, 95,
    0x6741c348c5868e82, 0, 0x6741c348c5868e82,
    224, 0, 224,
    -216, 0, -216,
    -24, 0, -24,
    272, 0, 272,
    0, 0, 0,
    9, 0, 9,
    1, 0, 1,
    -97, 0, -97,
    6, 0, 6,
    -3, 0, -3,
    168, 0, 168,
    216, 0, 216,
    0x81507c19816ebc8d, 0, 0x81507c19816ebc8d,
    88, 0, 88,
    87, 0, 87,
    144, 0, 144,
    24, 0, 24,
    0x8000000000000000, 0, 0x8000000000000000,
    96, 0, 96,
    271, 0, 271,
    0xa8193b4a6b21a84b, 0, 0xa8193b4a6b21a84b,
    167, 0, 167,
    7, 0, 7,
    -2, 0, -2,
};

#if defined __SIZEOF_INT128__
NOINLINE int8_t switches_2904788(int8_t x, int64_t y) {
  int8_t r = 1;
  int8_t r2 = x;
  if (y >= 11ll) {
    switch ((int64_t)((((__int128)(int64_t)x ^ y) + 1) >> 1)) {
    case 3: case 11: case 13: {
      r = 8;
      r2 = 30;
      break;
    }
    case 7: case 15: {
      r = 32;
      r2 = 3;
      break;
    }
    }
  }
  g_i8 = r2;
  return r;
}
static const uint64_t switches_2904788_inputs[] = {
    0x94012e2ff0fb1111, 134, 2, 0x7fffffffffffffff,
    0x7807151fa5e265cb, 9, 12, -1,
    0x6a0a089780561028, 151, 17, 2,
    0xffb47403c13bc39f, 152, -128, 7,
    0xf202f377da73aa7c, 131, 5, 4,
    0xffb47403c13bc39f, 31, -128, 0x7fffffffffffffff,
    0x95f5f7687fa9f016, 157, -17, 16,
    0x2fd581421cb19e17, 216, -72, -73,
    0xf202f377da73aa7c, 113, 5, -15,
    0x28025c5fe1f62203, 189, 4, 12,
    0xd608da678f5aff36, 150, 15, 0xceacebe7c5861bbf,
    0x6c4a5dcc4dc92bad, 166, 126, 3,
    0x4207ac379e5fee44, 125, 13, 15,
    0x5004b8bfc3ec43e7, 154, 8, 9,
    0xc9b50b1bb9b94c18, 82, -127, 0x7ffffffffffffffe,
    0xffb47403c13bc39f, 122, -128, 0x8000000000000000,
    0x5e01c547e978998a, 76, 3, 0x8000000000000001,
    0x41bc203b5f9bb1c4, 126, -115, 5,
    0x76124be7173386c6, 99, 31, 0x7fffffffffffffff,
    0x860421a7cb6ebb6e, 62, 7, 0x5698c2a7cc89117,
    0xa009717f87d887af, 169, 16, -1,
    0xac11b4cf1eb5ff26, 47, 11, 13,
    0xf202f377da73aa7c, 18, 5, -3,
    0xffb47403c13bc39f, 81, -128, 8,
    0xbc038a8fd2f132f5, 157, 6, -2,
    0xa009717f87d887af, 53, 16, -16,
    0x6c4a5dcc4dc92bad, 109, 126, 3,
    0x94012e2ff0fb1111, 204, 2, 30,
    0xae067e07ad64dd52, 222, 11, -1,
    0x76124be7173386c6, 71, 31, 7,
    0x5e01c547e978998a, 152, 3, 0,
    0xc9b50b1bb9b94c18, 26, -127, -9,
};
static const uint64_t switches_2904788_palette[] = {0xeac77593b7062fd8, 12, 1, 2, 7, -7, 116, 7};
static const struct Array switches_2904788_arrays[] = {{&g_i8, 1, I8, 'g'}, {0}};
#endif

NOINLINE uint32_t switches_4066321(uint32_t x, uint32_t y) {
  uint32_t r = y;
  if (x > 8u) {
    switch (x) {
    default: {
      return 7;
      break;
    }
    case 4: case 6: case 7: {
      r = 4u;
      break;
    }
    case 3: {
      r = 0xbfffffffu;
      break;
    }
    }
  }
  return r;
}
static const uint64_t switches_4066321_inputs[] = {
    5, 0, 7, 5,
    7, 0, 0xfffffffe, 0,
    7, 0, 0x80000000, 3,
    6, 0, 8, 6,
    7, 0, 0x40000000, 0,
    7, 0, 9, 0xfffffffb,
    7, 0, 0x94bbede7, 0xfffffffd,
    7, 0, 0xfffffffd, 9,
    6, 0, 7, 6,
    7, 0, 0xdbc9e77a, 0x7fffffff,
    0x7fffffff, 0, 3, 0x7fffffff,
    7, 0, 3, 7,
    1, 0, 1, 1,
    0x393637d7, 0, 6, 0x393637d7,
    3, 0, 2, 3,
    7, 0, 0xfffffffb, 0xfffffffc,
    0xb09278c7, 0, 8, 0xb09278c7,
    6, 0, 2, 6,
    7, 0, 0xfffffffd, 7,
    3, 0, 8, 3,
    1, 0, 5, 1,
    0x9046f39d, 0, 4, 0x9046f39d,
    7, 0, 0xffffffff, 2,
    0xb4c10f55, 0, 6, 0xb4c10f55,
    3, 0, 1, 3,
    7, 0, 0xfffffffd, 0xfffffffe,
    7, 0, 0xa1ea7d8f, 0xfffffffe,
    0x6ef91b4f, 0, 0, 0x6ef91b4f,
    7, 0, 0xee94322b, 0x7fffffff,
    8, 0, 6, 8,
    0xfffffff9, 0, 0, 0xfffffff9,
    0x7fffffff, 0, 6, 0x7fffffff,
};

#if defined __GNUC__
NOINLINE uint32_t switches_6493852(uint32_t x) {
  uint32_t r = 7u;
  uint32_t r2 = x;
  switch (~x) {
  case 0: {
    r = 8;
    r2 = 8;
    break;
  }
  case 1: {
    r = 18;
    r2 = 18;
  }
  case 2: {
    r = 28;
    r2 = 28;
    break;
  }
  case 4: {
    r = 48;
    r2 = 48;
    break;
  }
  default: {
    __builtin_unreachable();
    break;
  }
  case 5: case 6: {
    r = 58;
    r2 = 58;
    break;
  }
  }
  g_u32 = r2;
  return r;
}
static const uint64_t switches_6493852_inputs[] = {
    0x5004b8bfc3ec44c0, 229, 0xffffffff,
    0x5004b8bfc3ec44c0, 195, 0xffffffff,
    0x1810869f2dbaf0a0, 174, 0xfffffffe,
    0x5004b8bfc3ec44c0, 89, 0xffffffff,
    0x1810869f2dbaf0a0, 145, 0xfffffffd,
    0x1810869f2dbaf0a0, 209, 0xfffffffe,
    0x1810869f2dbaf0a0, 158, 0xfffffffe,
};
static const uint64_t switches_6493852_palette[] = {-2, 9, 3, -2, 3, 0x80000000, 5, 0};
static const struct Array switches_6493852_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

NOINLINE uint64_t switches_7539085(uint8_t x) {
  uint64_t r = x;
  switch (x) {
  default: {
    return 23;
    break;
  }
  case 1: {
    r = 8ull;
    break;
  }
  case 2: {
    r = 0ull;
    break;
  }
  case 9: {
    r = 0xffffffffffffffffull;
    break;
  }
  case 12: case 16: case 24: case 32: {
    r = 2ull;
    break;
  }
  case 33: {
    r = 33ull;
    break;
  }
  }
  return r;
}
static const uint64_t switches_7539085_inputs[] = {
    23, 0, 255,
    2, 0, 32,
    0, 0, 2,
    23, 0, 254,
    23, 0, 5,
    23, 0, 8,
    23, 0, 239,
    23, 0, 241,
    8, 0, 1,
    23, 0, 31,
    23, 0, 128,
    2, 0, 12,
    33, 0, 33,
    23, 0, 244,
    23, 0, 129,
    23, 0, 6,
    23, 0, 233,
    23, 0, 127,
    -1, 0, 9,
    23, 0, 253,
    23, 0, 222,
    23, 0, 15,
    23, 0, 7,
    2, 0, 24,
    23, 0, 0,
    2, 0, 16,
    23, 0, 224,
    23, 0, 3,
    23, 0, 17,
};

#if defined __GNUC__
NOINLINE uint32_t switches_9141269(uint32_t x, int32_t y) {
  uint32_t r = y;
  for (int32_t i = 0; i < 5; i++) {
    switch (x) {
    case 4294967290: case 4294967293: case 4294967294: {
      r = 8u;
      break;
    }
    default: {
      __builtin_unreachable();
      break;
    }
    case 0: case 2736423129: case 4294967291: case 4294967292: case 4294967295: {
      r = 1u;
      break;
    }
    }
    x++;
  }
  return r;
}
static const uint64_t switches_9141269_inputs[] = {
    1, 0, 0xfffffffc, 9,
    1, 0, 0xfffffffb, -5,
    8, 0, 0xfffffffa, 0x7ffffffe,
    1, 0, 0xfffffffc, -2,
    8, 0, 0xfffffffa, 4,
    1, 0, 0xfffffffc, 3,
    1, 0, 0xfffffffc, 0xffffffffa31a80da,
    1, 0, 0xfffffffb, 0x7ffffffe,
};
#endif

#if defined __clang__ || __GNUC__ >= 12
NOINLINE int32_t vectors_438849(void) {
  u32x16 v = __builtin_convertvector((i32x16)((u32x16)LOAD(u32x16, a72_u32 + 8) <= LOAD(u32x16, a72_u32 + 8) + LOAD(u32x16, a72_u32)), u32x16);
  u16x16 v2 = __builtin_convertvector((i16x16)(__builtin_convertvector(LOAD(i64x16, b72_i64 + 1), u16x16) > (u16x16)LOAD(i16x16, c72_i16 + 4)), u16x16);
  v = LOAD(u32x16, a72_u32 + 4) & ((u32x16){3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u, 3u});
  u16x16 v3 = __builtin_convertvector((i16x16)(v2 != v2), u16x16);
  STORE(u16x16, d32_u16, v3);
  return 0;
}
static const uint64_t vectors_438849_inputs[] = {
    0x3a3e7bc52384c8eb, 180,
    0xfdef3d2c14bb0214, 202,
    0x820baadac0436010, 89,
    0x5155ef76ffb6480, 98,
    0x9509721c2f6f6814, 45,
    0xc35d362674d88c97, 85,
    0xb74fdf9d16272556, 35,
    0x6b64397eb59eb391, 15,
};
static const uint64_t vectors_438849_palette[] = {-32767, -3, 0x630ffff9, 0x36f11302, -3, 9, 0xa935479, -1};
static const struct Array vectors_438849_arrays[] = {{a72_u32, 72, U32, 'a'}, {b72_i64, 72, I64, 'b'}, {c72_i16, 72, I16, 'c'}, {d32_u16, 32, U16, 'd'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
NOINLINE int32_t vectors_5082723(uint64_t x) {
  u64x4 v2 = {(uint64_t)x, (uint64_t)x, (uint64_t)x, (uint64_t)x};
  STORE(u64x4, b32_u64, v2);
  return 0;
}
static const uint64_t vectors_5082723_inputs[] = {
    0x1e3f9823a640b598, 81, 2,
    0x49aa56f24a267bc3, 28, 10,
    0x33bddc62cc99efe2, 236, 3,
    0xb7f1d000d8a09ec0, 216, -1,
    0x26eccaee8a03cb40, 201, -10,
    0x2d276672cde15588, 2, 3,
    0x5a2dd4ae827c83a4, 125, 11,
    0xa5dcfafdeb818290, 33, 3,
};
static const uint64_t vectors_5082723_palette[] = {10, -10, 0xf6ec1ff8ff0570ac, 0, 0xffffffff80000000, 0, 0x60f167b3, 4};
static const struct Array vectors_5082723_arrays[] = {{b32_u64, 32, U64, 'b'}, {0}};
#endif

#if defined __clang__ || __GNUC__ >= 12
NOINLINE uint32_t vectors_5417063(void) {
  u32x2 v = __builtin_convertvector((i32x2)(LOAD(u32x2, a72_u32 + 1) <= LOAD(u32x2, a72_u32 + 4)), u32x2);
  for (int32_t i = 0; i < 3; i++)
    v /= ((u32x2){134, 134});
  v = __builtin_convertvector((i16x2)(LOAD(i16x2, b72_i16) <= ((i16x2){134, 135})), u32x2);
  u32x2 v2 = LOAD(u32x2, a72_u32) / ((u32x2){135, 135}) / ((u32x2){67, 67});
  return v2[0] | v2[1];
}
static const uint64_t vectors_5417063_inputs[] = {
    0xbf6e01ecbdcd2771, 16,
    0x40f393b2e7c560a9, 46,
    0x39a2591d3cc72875, 146,
    0x2152e690b83af7b1, 83,
    0xd86e9b58aeefdfee, 66,
    0x1b1d9d550a8c3f2, 205,
    0x259902f495b88b12, 210,
    0x47ab207fabc8a69d, 238,
};
static const uint64_t vectors_5417063_palette[] = {134, 0xffffffff80000000, 135, 32768, 0x2d7ea3d1, 3, 1, 6};
static const struct Array vectors_5417063_arrays[] = {{a72_u32, 72, U32, 'a'}, {b72_i16, 72, I16, 'b'}, {0}};
#endif

#if defined __SIZEOF_INT128__
NOINLINE uint64_t wide_5539978(uint64_t x, uint64_t y) {
  __int128 w2 = ((unsigned __int128)y << 63) | y;
  __int128 r = (w2 * x == w2 * (int8_t)x) * -0x140aa506;
  g_u64 = (uint64_t)(r >> 64);
  return (uint64_t)(r >> 0);
}
static const uint64_t wide_5539978_inputs[] = {
    0x782778492b60446, 15, 0, -1,
    0, 142, 0x4c9b61fc75faad7e, 1,
    0, 154, 0x151b66503d307a77, 1,
    0, 235, -2, 1,
    0x782778492b60446, 213, 62, 62,
    0x782778492b60446, 56, 0, -64,
    0x782778492b60446, 127, 3, 1,
    0x782778492b60446, 78, 8, 63,
    0x782778492b60446, 209, 0x4c9b61fc75faad7c, 0,
    0x782778492b60446, 102, 0, 8,
    0, 213, 0x4c9b61fc75faad7d, 1,
    0x782778492b60446, 87, 62, 1,
    0x782778492b60446, 156, 0, 0x4c9b61fc75faad7c,
    0x782778492b60446, 150, 0, 0x5b2cc98fbe04d9c1,
};
static const uint64_t wide_5539978_palette[] = {-1, -1, 0, 5, 65, -1, 0, 0xffffffffebf55afa};
static const struct Array wide_5539978_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined __SIZEOF_INT128__
NOINLINE uint64_t wide_6345007(int16_t y, int64_t z) {
  __int128 w = z;
  unsigned __int128 w2 = y;
  __int128 t = w + w;
  int32_t t2 = t == 0;
  int32_t t3 = 0;
  if (w) {
    t3 = __builtin_ctzll(w);
  } else {
    t3 = -1;
  }
  int32_t t4 = w == w2;
  int32_t t5 = t3 <= t4;
  int32_t t6 = t2 == t5;
  unsigned __int128 t7 = 0;
  if (t6) {
    unsigned __int128 t8 = (unsigned __int128)w;
    int8_t t9 = (int8_t)w;
    unsigned __int128 t10 = t8 - (t3 <= (t9 == w2));
    t7 = t10;
  } else {
    t7 = (__int128)1;
  }
  unsigned __int128 r = t7;
  g_u64 = (uint64_t)(r >> 64);
  return (uint64_t)(r >> 0);
}
static const uint64_t wide_6345007_inputs[] = {
    0x7827786ffffffe1, 182, 0, 0,
    62, 39, -8, 2,
    248, 102, 9, 8,
    124, 216, 32766, 4,
    31, 160, -64, -63,
    248, 9, 17216, 8,
    0x7827786ffffffc2, 66, 1, -2,
    31, 214, 3, -9,
    0x7827786fffff840, 117, 0, -64,
    310, 52, -32768, 10,
    31, 20, 0, 1,
    31, 105, -1, 0x6984d10ddd95f18b,
    31, 204, -32768, -32767,
    0x7827786ffffffe1, 173, -1, 0,
    31, 237, 10, 9,
    0x7827786fffffeca, 92, 2, -10,
};
static const uint64_t wide_6345007_palette[] = {64, -1, 0, 0, -1, 1, 65, 0};
static const struct Array wide_6345007_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
  case 0: return aliases_1347388(in[0], in[1]);
#if defined ALL
  case 1: return arithmetic_47fb1_i64(in[0]);
#endif
  case 2: return atomics_3118268(in[0], in[1], in[2]);
#if defined ALL && defined __x86_64__ && !defined __riscv
  case 3: return atomics_7072749(in[0], in[1], in[2]);
#endif
#if !defined __riscv
  case 4: return atomics_8022555(in[0], in[1], in[2]);
#endif
  case 5: return bytes_3217135(in[0]);
  case 6: return bytes_3452696(in[0]);
  case 7: return bytes_5238616(in[0], in[1]);
  case 8: return bytes_701425(in[0]);
  case 9: return bytes_7249424(in[0], in[1]);
  case 10: return calls_1179733(in[0]);
#if __LDBL_MANT_DIG__ == 64 && (__LDBL_MANT_DIG__ == 113 || defined __x86_64__ && defined __SIZEOF_FLOAT128__) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 11: return calls_1756550(in[0], in[1]);
#endif
#if defined ALL
  case 12: return calls_486307(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 13: return calls_6(in[0]);
#endif
#if defined __GNUC__
  case 14: return calls_6201072(in[0]);
#endif
#if defined __SIZEOF_INT128__
  case 15: return calls_6834609(in[0], in[1]);
#endif
  case 16: return calls_9654284(in[0], in[1], in[2]);
  case 17: return chains_2428697(in[0]);
  case 18: return comparisons_3183c_i32(in[0]);
#if defined ALL
  case 19: return comparisons_3b8c3_i32(in[0]);
#endif
#if defined __GNUC__
  case 20: return Bits(complex_3138291(Real(in[0])));
#endif
#if defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 21: return Bits(complex_7723168(complex_7723168_argument0[in[0]], complex_7723168_argument1[in[1]], complex_7723168_argument2[in[2]]));
#endif
#if __SIZEOF_POINTER__ == 8
  case 22: return escapes_6558523(in[0], in[1]);
#endif
#if defined __GNUC__
  case 23: return idioms_1043256(in[0], in[1]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 24: return idioms_1462756(in[0]);
#endif
  case 25: return idioms_1582387(in[0], in[1]);
#if defined __GNUC__
  case 26: return idioms_1792062(in[0], in[1]);
#endif
#if defined __GNUC__
  case 27: return idioms_224353(in[0], in[1]);
#endif
#if defined __GNUC__
  case 28: return idioms_2613695(in[0]);
#endif
  case 29: return idioms_271507(in[0]);
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 30: return idioms_3011983(in[0]);
#endif
  case 31: return idioms_3621982(in[0]);
#if defined __GNUC__
  case 32: return idioms_4420378(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 33: return idioms_470135(in[0], in[1]);
#endif
#if defined __GNUC__
  case 34: return idioms_4899719(in[0], in[1]);
#endif
#if defined ALL && defined __SIZEOF_INT128__
  case 35: return Digest_u128(idioms_5118051(in[0], idioms_5118051_argument1[in[1]]));
#endif
  case 36: return idioms_5478415(in[0]);
  case 37: return idioms_5964807(in[0], in[1]);
#if defined __GNUC__
  case 38: return idioms_6012916(in[0], in[1]);
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 39: return idioms_6518253(in[0], in[1]);
#endif
  case 40: return idioms_7331449(in[0], in[1]);
  case 41: return idioms_7630041(in[0], in[1]);
  case 42: return idioms_8315657(in[0]);
  case 43: return idioms_8821572(in[0], in[1]);
  case 44: return idioms_918965(in[0], in[1]);
  case 45: return idioms_9298987(in[0], in[1], in[2]);
#if defined __GNUC__
  case 46: return idioms_9388696(in[0]);
#endif
  case 47: return idioms_9766150(in[0], in[1], in[2]);
#if defined __GNUC__
  case 48: return overflows_8141258(in[0], in[1]);
#endif
#if defined ALL
  case 49: return reals_7036356(Real(in[0]));
#endif
#if defined __SIZEOF_INT128__
  case 50: return Digest_u128(records_1524587(records_1524587_argument0[in[0]], records_1524587_argument1[in[1]], records_1524587_argument2[in[2]]));
#endif
#if defined ALL
  case 51: return records_3450904(in[0]);
#endif
  case 52: return retyped_shapes_1336998(in[0]);
  case 53: return retyped_shapes_4797712(in[0], in[1]);
  case 54: return retyped_shapes_5777950(in[0], in[1]);
  case 55: return retyped_shapes_6630441(in[0], in[1]);
  case 56: return Bits(retyped_shapes_8450567(Real(in[0])));
  case 57: return retyped_shapes_9552492(in[0]);
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 58: return Bits(rounding_6515677(rounding_6515677_argument0[in[0]], rounding_6515677_argument1[in[1]], rounding_6515677_argument2[in[2]]));
#endif
#if __LDBL_MANT_DIG__ == 64 && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 59: return ({
    for (int i = 0; i < 1; i++) ((volatile long double *)&g_x87)[i] = Made_x87(g_x87_words[i]);
    uint64_t got = Digest_x87(rounding_7817172(rounding_7817172_argument0[in[0]], rounding_7817172_argument1[in[1]], in[2]));
    for (int i = 0; i < 1; i++) g_x87_words[i] = Digest_x87(((volatile long double *)&g_x87)[i]);
    got; });
#endif
#if defined ALL && defined __FLT16_MANT_DIG__ && (!defined __clang__ || __clang_major__ >= 15 && (defined __SSE2__ || defined __aarch64__)) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 60: return Digest_half(rounding_9759802(rounding_9759802_argument0[in[0]], rounding_9759802_argument1[in[1]]));
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 61: return shapes_8850848();
#endif
  case 62: return strings_1054330(in[0]);
#if defined ALL
  case 63: return strings_7(in[0], in[1], a24_u8 + in[2]);
#endif
  case 64: return switches_14(in[0]);
  case 65: return switches_2418270(in[0]);
#if defined __SIZEOF_INT128__
  case 66: return switches_2904788(in[0], in[1]);
#endif
  case 67: return switches_4066321(in[0], in[1]);
#if defined __GNUC__
  case 68: return switches_6493852(in[0]);
#endif
  case 69: return switches_7539085(in[0]);
#if defined __GNUC__
  case 70: return switches_9141269(in[0], in[1]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 71: return vectors_438849();
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 72: return vectors_5082723(in[0]);
#endif
#if defined __clang__ || __GNUC__ >= 12
  case 73: return vectors_5417063();
#endif
#if defined __SIZEOF_INT128__
  case 74: return wide_5539978(in[0], in[1]);
#endif
#if defined __SIZEOF_INT128__
  case 75: return wide_6345007(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
    {"aliases_1347388", 0, aliases_1347388_inputs, 8, 4, aliases_1347388_palette, aliases_1347388_arrays},
#if defined ALL
    {"arithmetic_47fb1_i64", 1, arithmetic_47fb1_i64_inputs, 12, 3, 0, 0},
#endif
    {"atomics_3118268", 2, atomics_3118268_inputs, 8, 5, atomics_3118268_palette, atomics_3118268_arrays},
#if defined ALL && defined __x86_64__ && !defined __riscv
    {"atomics_7072749", 3, atomics_7072749_inputs, 8, 5, atomics_7072749_palette, atomics_7072749_arrays},
#endif
#if !defined __riscv
    {"atomics_8022555", 4, atomics_8022555_inputs, 8, 5, atomics_8022555_palette, atomics_8022555_arrays},
#endif
    {"bytes_3217135", 5, bytes_3217135_inputs, 6, 3, bytes_3217135_palette, bytes_3217135_arrays},
    {"bytes_3452696", 6, bytes_3452696_inputs, 6, 3, bytes_3452696_palette, bytes_3452696_arrays},
    {"bytes_5238616", 7, bytes_5238616_inputs, 6, 4, bytes_5238616_palette, bytes_5238616_arrays},
    {"bytes_701425", 8, bytes_701425_inputs, 6, 3, bytes_701425_palette, bytes_701425_arrays},
    {"bytes_7249424", 9, bytes_7249424_inputs, 6, 4, bytes_7249424_palette, bytes_7249424_arrays},
    {"calls_1179733", 10, calls_1179733_inputs, 12, 3, calls_1179733_palette, calls_1179733_arrays},
#if __LDBL_MANT_DIG__ == 64 && (__LDBL_MANT_DIG__ == 113 || defined __x86_64__ && defined __SIZEOF_FLOAT128__) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"calls_1756550", 11, calls_1756550_inputs, 12, 4, calls_1756550_palette, calls_1756550_arrays},
#endif
#if defined ALL
    {"calls_486307", 12, calls_486307_inputs, 12, 5, calls_486307_palette, calls_486307_arrays},
#endif
#if defined ALL
    {"calls_6", 13, calls_6_inputs, 6, 3, calls_6_palette, calls_6_arrays},
#endif
#if defined __GNUC__
    {"calls_6201072", 14, calls_6201072_inputs, 12, 3, calls_6201072_palette, calls_6201072_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"calls_6834609", 15, calls_6834609_inputs, 12, 4, calls_6834609_palette, calls_6834609_arrays},
#endif
    {"calls_9654284", 16, calls_9654284_inputs, 12, 5, calls_9654284_palette, calls_9654284_arrays},
    {"chains_2428697", 17, chains_2428697_inputs, 48, 3, 0, 0},
    {"comparisons_3183c_i32", 18, comparisons_3183c_i32_inputs, 12, 3, 0, 0},
#if defined ALL
    {"comparisons_3b8c3_i32", 19, comparisons_3b8c3_i32_inputs, 12, 3, 0, 0},
#endif
#if defined __GNUC__
    {"complex_3138291", 20, complex_3138291_inputs, 10, 3, complex_3138291_palette, complex_3138291_arrays},
#endif
#if defined __GNUC__ && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"complex_7723168", 21, complex_7723168_inputs, 10, 5, complex_7723168_palette, complex_7723168_arrays},
#endif
#if __SIZEOF_POINTER__ == 8
    {"escapes_6558523", 22, escapes_6558523_inputs, 8, 4, escapes_6558523_palette, escapes_6558523_arrays},
#endif
#if defined __GNUC__
    {"idioms_1043256", 23, idioms_1043256_inputs, 40, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"idioms_1462756", 24, idioms_1462756_inputs, 35, 3, 0, 0},
#endif
    {"idioms_1582387", 25, idioms_1582387_inputs, 40, 4, 0, 0},
#if defined __GNUC__
    {"idioms_1792062", 26, idioms_1792062_inputs, 40, 4, 0, 0},
#endif
#if defined __GNUC__
    {"idioms_224353", 27, idioms_224353_inputs, 40, 4, 0, 0},
#endif
#if defined __GNUC__
    {"idioms_2613695", 28, idioms_2613695_inputs, 40, 3, idioms_2613695_palette, idioms_2613695_arrays},
#endif
    {"idioms_271507", 29, idioms_271507_inputs, 40, 3, idioms_271507_palette, idioms_271507_arrays},
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"idioms_3011983", 30, idioms_3011983_inputs, 40, 3, idioms_3011983_palette, idioms_3011983_arrays},
#endif
    {"idioms_3621982", 31, idioms_3621982_inputs, 28, 3, 0, 0},
#if defined __GNUC__
    {"idioms_4420378", 32, idioms_4420378_inputs, 40, 4, idioms_4420378_palette, idioms_4420378_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"idioms_470135", 33, idioms_470135_inputs, 20, 4, 0, 0},
#endif
#if defined __GNUC__
    {"idioms_4899719", 34, idioms_4899719_inputs, 30, 4, idioms_4899719_palette, idioms_4899719_arrays},
#endif
#if defined ALL && defined __SIZEOF_INT128__
    {"idioms_5118051", 35, idioms_5118051_inputs, 40, 4, 0, 0},
#endif
    {"idioms_5478415", 36, idioms_5478415_inputs, 27, 3, 0, 0},
    {"idioms_5964807", 37, idioms_5964807_inputs, 40, 4, idioms_5964807_palette, idioms_5964807_arrays},
#if defined __GNUC__
    {"idioms_6012916", 38, idioms_6012916_inputs, 40, 4, 0, 0},
#endif
#if defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"idioms_6518253", 39, idioms_6518253_inputs, 40, 4, 0, 0},
#endif
    {"idioms_7331449", 40, idioms_7331449_inputs, 40, 4, 0, 0},
    {"idioms_7630041", 41, idioms_7630041_inputs, 40, 4, 0, 0},
    {"idioms_8315657", 42, idioms_8315657_inputs, 38, 3, 0, 0},
    {"idioms_8821572", 43, idioms_8821572_inputs, 40, 4, idioms_8821572_palette, idioms_8821572_arrays},
    {"idioms_918965", 44, idioms_918965_inputs, 40, 4, 0, 0},
    {"idioms_9298987", 45, idioms_9298987_inputs, 40, 5, 0, 0},
#if defined __GNUC__
    {"idioms_9388696", 46, idioms_9388696_inputs, 17, 3, 0, 0},
#endif
    {"idioms_9766150", 47, idioms_9766150_inputs, 40, 5, idioms_9766150_palette, idioms_9766150_arrays},
#if defined __GNUC__
    {"overflows_8141258", 48, overflows_8141258_inputs, 32, 4, overflows_8141258_palette, overflows_8141258_arrays},
#endif
#if defined ALL
    {"reals_7036356", 49, reals_7036356_inputs, 20, 3, 0, 0},
#endif
#if defined __SIZEOF_INT128__
    {"records_1524587", 50, records_1524587_inputs, 10, 5, 0, 0},
#endif
#if defined ALL
    {"records_3450904", 51, records_3450904_inputs, 10, 3, 0, 0},
#endif
    {"retyped_shapes_1336998", 52, retyped_shapes_1336998_inputs, 12, 3, 0, 0},
    {"retyped_shapes_4797712", 53, retyped_shapes_4797712_inputs, 12, 4, 0, 0},
    {"retyped_shapes_5777950", 54, retyped_shapes_5777950_inputs, 12, 4, retyped_shapes_5777950_palette, retyped_shapes_5777950_arrays},
    {"retyped_shapes_6630441", 55, retyped_shapes_6630441_inputs, 12, 4, 0, 0},
    {"retyped_shapes_8450567", 56, retyped_shapes_8450567_inputs, 12, 3, 0, 0},
    {"retyped_shapes_9552492", 57, retyped_shapes_9552492_inputs, 12, 3, 0, 0},
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"rounding_6515677", 58, rounding_6515677_inputs, 15, 5, rounding_6515677_palette, rounding_6515677_arrays},
#endif
#if __LDBL_MANT_DIG__ == 64 && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"rounding_7817172", 59, rounding_7817172_inputs, 8, 5, rounding_7817172_palette, rounding_7817172_arrays},
#endif
#if defined ALL && defined __FLT16_MANT_DIG__ && (!defined __clang__ || __clang_major__ >= 15 && (defined __SSE2__ || defined __aarch64__)) && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"rounding_9759802", 60, rounding_9759802_inputs, 24, 4, 0, 0},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"shapes_8850848", 61, shapes_8850848_inputs, 12, 2, shapes_8850848_palette, shapes_8850848_arrays},
#endif
    {"strings_1054330", 62, strings_1054330_inputs, 6, 3, strings_1054330_palette, strings_1054330_arrays},
#if defined ALL
    {"strings_7", 63, strings_7_inputs, 6, 5, strings_7_palette, strings_7_arrays},
#endif
    {"switches_14", 64, switches_14_inputs, 12, 3, 0, 0},
    {"switches_2418270", 65, switches_2418270_inputs, 32, 3, 0, 0},
#if defined __SIZEOF_INT128__
    {"switches_2904788", 66, switches_2904788_inputs, 32, 4, switches_2904788_palette, switches_2904788_arrays},
#endif
    {"switches_4066321", 67, switches_4066321_inputs, 32, 4, 0, 0},
#if defined __GNUC__
    {"switches_6493852", 68, switches_6493852_inputs, 7, 3, switches_6493852_palette, switches_6493852_arrays},
#endif
    {"switches_7539085", 69, switches_7539085_inputs, 29, 3, 0, 0},
#if defined __GNUC__
    {"switches_9141269", 70, switches_9141269_inputs, 8, 4, 0, 0},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vectors_438849", 71, vectors_438849_inputs, 8, 2, vectors_438849_palette, vectors_438849_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vectors_5082723", 72, vectors_5082723_inputs, 8, 3, vectors_5082723_palette, vectors_5082723_arrays},
#endif
#if defined __clang__ || __GNUC__ >= 12
    {"vectors_5417063", 73, vectors_5417063_inputs, 8, 2, vectors_5417063_palette, vectors_5417063_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"wide_5539978", 74, wide_5539978_inputs, 14, 4, wide_5539978_palette, wide_5539978_arrays},
#endif
#if defined __SIZEOF_INT128__
    {"wide_6345007", 75, wide_6345007_inputs, 16, 4, wide_6345007_palette, wide_6345007_arrays},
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
