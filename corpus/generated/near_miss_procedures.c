// near_miss_procedures: what one function may assume of another. Each case is one small function,
// followed by its inputs. The wanted results come from the generator's evaluator, and no compiler.
// `optstone generate` writes this file: do not edit it. Most cases are built only with -DALL.
//
// RUN: %cc -O0 %s -o %t -lm && %run %t
// RUN: %cc -O1 %s -o %t -lm && %run %t
// RUN: %cc -O2 %s -o %t -lm && %run %t
// RUN: %cc -O3 %s -o %t -lm && %run %t
// RUN: %cc -Os %s -o %t -lm && %run %t
// RUN: %cc -O2 -fipa-pta -fipa-cp-clone --param=ipa-cp-eval-threshold=1 -fchecking -DALL %s -o %t -lm && %run %t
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
INLINE void AsmTrash(void) {
#if defined __x86_64__
  __asm__ volatile("xorl %%eax, %%eax; movl $7, %%ecx; movl $7, %%edi; movl $7, %%r12d;"
                   "movl $7, %%r14d; pcmpeqd %%xmm0, %%xmm0; pcmpeqd %%xmm1, %%xmm1"
                   : : : "rax", "rcx", "rdi", "r12", "r14", "xmm0", "xmm1", "cc");
#elif defined __aarch64__
  __asm__ volatile("mov x0, 7; mov x1, 7; mov x20, 7; movi v0.16b, 7; movi v8.16b, 7; cmp x0, x0"
                   : : : "x0", "x1", "x20", "v0", "v8", "cc");
#endif
}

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
union Bytes32 {
  uint8_t u8[32];
  int8_t i8[32];
  uint16_t u16[16];
  int16_t i16[16];
  uint32_t u32[8];
  int32_t i32[8];
  uint64_t u64[4];
  int64_t i64[4];
};
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint32_t (*Callback_u8)(uint32_t, uint8_t *);
uint32_t a16_u32[16];
uint32_t a24_u32[24];
uint64_t a24_u64[24];
uint8_t a24_u8[24];
uint16_t a32_u16[32];
uint32_t a4_u32[4];
uint16_t a64_u16[64];
int64_t a6_i64[6];
int16_t a8_i16[8];
int8_t a8_i8[8];
uint32_t a8_u32[8];
uint64_t a8_u64[8];
uint8_t a8_u8[8];
int64_t g_i64;
uint32_t g_u32;
uint64_t g_u64;
uint8_t g_u8;
uint16_t o64_u16[64];

#if defined ALL
// From the sketch accumulation_that_would_overflow.
static NOINLINE int64_t procedures_24010370_walk(int32_t i) {
  if (i >= 3)
    return -1;
  int64_t x = a6_i64[i];
  return x - procedures_24010370_walk(i + 1);
}
NOINLINE int64_t procedures_24010370(int64_t x) {
  a6_i64[0] = x;
  a6_i64[1] = x | 1;
  a6_i64[2] = -(x / 2) * 2;
  return procedures_24010370_walk(0) < 0;
}
static const uint64_t procedures_24010370_inputs[] = {
    0x34e114e199fc82e4, 86, 6,
    0xee9f00374d7dcec2, 230, 0,
    0x38ac4150ff15be99, 203, 0xc5f5d2b6fe771005,
    0x4dad68b05dd36714, 202, -2,
    0xad1287725ddb50e, 79, 3,
    0x6e2066dd851c2e31, 128, 1,
    0x4b14570b632a1f30, 238, 9,
    0x6e3da267a0061d, 40, -8,
    0xcf96b46a6c40e75e, 148, -1,
    0x9dc0df83dc69c470, 54, 2,
    0xc6a05d7506490ac4, 185, 2,
    0xa2ef29436c1bd62c, 112, 0x3b09f11be43b2d4,
};
static const uint64_t procedures_24010370_palette[] = {0x4668ec45d06f2ef8, 0x547a887565f6e5f9, 0x21d914bc246b0e4, -1, 0x8000000000000001, 3, 0x8000000000000001, 3};
static const struct Array procedures_24010370_arrays[] = {{a6_i64, 6, I64, 'a'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_14807947_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_14807947_outer(uint16_t *p, uint16_t *q) {
  procedures_14807947_inner(p + 1, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_14807947(int32_t i) {
  procedures_14807947_outer(o64_u16, a64_u16);
  procedures_14807947_outer(o64_u16 + 16, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_14807947_inputs[] = {
    0xfd37908d2036b884, 45, 2,
    0x4970975feea10bf4, 178, 2,
    0xf9e336de98ade47d, 111, 2,
    0x938c4b6bcc87ba3c, 161, 2,
    0xa56b7231f2bac79b, 118, 1,
    0xb78219fde36c2c9e, 117, 0,
    0x82522d36b45ea1ad, 108, 1,
    0xdac812f24fcb52f, 58, 3,
    0xbd8e25279f70f089, 42, 1,
    0x82522d36b45ea1ad, 108, 2,
    0x26d36c4acef752ea, 43, 2,
    0x737a1494aca04afe, 123, 0,
};
static const uint64_t procedures_14807947_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_14807947_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_24046903_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_24046903_outer(uint16_t *p, uint16_t *q) {
  procedures_24046903_inner(p + 0, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_24046903(int32_t i) {
  procedures_24046903_outer(o64_u16, a64_u16);
  procedures_24046903_outer(o64_u16 + 16, a64_u16 + i);
  return 0;
}
static const uint64_t procedures_24046903_inputs[] = {
    0x92789405d72c37d, 45, 2,
    0xc8321fcd2fa67dfa, 118, 1,
    0x2d54bcf19d0683d0, 117, 0,
    0xf80e89c2e7e8be31, 58, 3,
    0x1db56a14cffc22d2, 178, 2,
    0x33dff95eea6cfb8f, 111, 2,
    0xb10e9f65b84d8794, 161, 2,
    0x3b7abfd69ae262d6, 108, 1,
    0xf176836cfb68c600, 42, 1,
    0xeb8ef4198c148159, 108, 2,
    0x4329509ed85963b6, 43, 2,
    0x4454aadb5c65948a, 123, 0,
};
static const uint64_t procedures_24046903_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_24046903_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_36726034_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_36726034_outer(uint16_t *p, uint16_t *q) {
  procedures_36726034_inner(p + 0, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_36726034(int32_t i) {
  procedures_36726034_outer(o64_u16, a64_u16);
  procedures_36726034_outer(o64_u16 + i, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_36726034_inputs[] = {
    0xd4f8eff6dc6a9d3a, 45, 2,
    0x51e1df80ec086254, 118, 1,
    0x932b830000a3b3fb, 117, 0,
    0xdce301655a198b38, 58, 3,
    0xcf51be81e072668c, 178, 2,
    0xce6cfaa39f3518f6, 111, 2,
    0x7cb81892104a0c49, 161, 2,
    0x66f207c0c872d1c8, 108, 1,
    0x17443a3ebad7fc6a, 42, 1,
    0x93b3f5b90027ad77, 108, 2,
    0xef73499d49426a12, 43, 2,
    0xd7889e40a763e8a6, 123, 0,
};
static const uint64_t procedures_36726034_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_36726034_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_47697214_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_47697214_outer(uint16_t *p, uint16_t *q) {
  procedures_47697214_inner(p + 0, q + 2);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_47697214(int32_t i) {
  procedures_47697214_outer(o64_u16, a64_u16);
  procedures_47697214_outer(o64_u16 + 16, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_47697214_inputs[] = {
    0x74abe85e1c40f6fd, 45, 2,
    0x25b40c6bd2ff1c38, 178, 2,
    0xca949ed815f7d54f, 111, 2,
    0x6f938550aa552ece, 161, 2,
    0x3198d96667efd4ca, 118, 1,
    0xd3e21ca101353a0e, 117, 0,
    0x8c87b4c0bba911a5, 108, 1,
    0xd575a46c27cc74ff, 58, 3,
    0xdcab9ef858edc65d, 42, 1,
    0x8c87b4c0bba911a5, 108, 2,
    0xde225931b40e7033, 43, 2,
    0x2484fc91630b16af, 123, 0,
};
static const uint64_t procedures_47697214_palette[] = {0, -1, 1, 15, 1, -5, 0, 32768};
static const struct Array procedures_47697214_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_52735656_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_52735656_outer(uint16_t *p, uint16_t *q) {
  procedures_52735656_inner(p + 8, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_52735656(int32_t i) {
  procedures_52735656_outer(o64_u16, a64_u16);
  procedures_52735656_outer(o64_u16 + 16, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_52735656_inputs[] = {
    0x7c8fc4d8212cdfda, 45, 2,
    0x6ca0cd3e7f6f49d0, 178, 2,
    0xaa25456035260047, 111, 2,
    0x8c013b87d5e86776, 161, 2,
    0xc56b5629aa1dcf35, 118, 1,
    0x2d2fac7e81f69222, 117, 0,
    0xee524eb18f94856b, 108, 1,
    0x909594e82dd6be3f, 58, 3,
    0x549a86d9354c7b3f, 42, 1,
    0xee524eb18f94856b, 108, 2,
    0x891d706657db3bb2, 43, 2,
    0x154261d1184b55a4, 123, 0,
};
static const uint64_t procedures_52735656_palette[] = {0, -1, 1, 15, 1, -257, 0, 32768};
static const struct Array procedures_52735656_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_6045348_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_6045348_outer(uint16_t *p, uint16_t *q) {
  procedures_6045348_inner(p + 1, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_6045348(int32_t i) {
  procedures_6045348_outer(o64_u16, a64_u16);
  procedures_6045348_outer(o64_u16 + 16, a64_u16 + 1);
  return 0;
}
static const uint64_t procedures_6045348_inputs[] = {
    0x5dbe9937aec3d90b, 45, 2,
    0x3d7159b961ddb366, 178, 2,
    0xfe1c81954b9a8f6c, 111, 2,
    0xa9acfdd6a31b36ac, 161, 2,
    0xd6dc594cb3c3431, 118, 1,
    0x8e3ba9164b0ee61a, 117, 0,
    0xcd121be53b63703a, 108, 1,
    0x436618ef73695920, 58, 3,
    0x6398336b9ad68f91, 42, 1,
    0xcd121be53b63703a, 108, 2,
    0x510f450709462872, 43, 2,
    0x8206c598d40d5890, 123, 0,
};
static const uint64_t procedures_6045348_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_6045348_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_65322289_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_65322289_outer(uint16_t *p, uint16_t *q) {
  procedures_65322289_inner(p + 0, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_65322289(int32_t i) {
  procedures_65322289_outer(o64_u16, a64_u16);
  procedures_65322289_outer(o64_u16 + 16, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_65322289_inputs[] = {
    0x4da91d445e841c80, 45, 2,
    0xed15cf17f4948ede, 178, 2,
    0x404af2a7de49f2ac, 111, 2,
    0x4a8d6a11303af26a, 161, 2,
    0x5b5f6e6be418fea5, 118, 1,
    0xb6fa48f21a77d168, 117, 0,
    0x751d9cb28c5411e0, 108, 1,
    0x4ca3cf4ca71c8d87, 58, 3,
    0x3a6ce026fe75ae8c, 42, 1,
    0x751d9cb28c5411e0, 108, 2,
    0x858a9dc386b89fc9, 43, 2,
    0x6a9bc75a008ee473, 123, 0,
};
static const uint64_t procedures_65322289_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_65322289_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_88382997_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_88382997_outer(uint16_t *p, uint16_t *q) {
  procedures_88382997_inner(p + 0, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_88382997(int32_t i) {
  procedures_88382997_outer(o64_u16, a64_u16);
  procedures_88382997_outer(o64_u16 + 16, a64_u16 + 1);
  return 0;
}
static const uint64_t procedures_88382997_inputs[] = {
    0x960408da071a8aca, 45, 2,
    0x8d07c0fcc833d023, 178, 2,
    0xbee1568770124254, 111, 2,
    0xdd82e71515eb9c2a, 161, 2,
    0xc8321fcd2fa67dfa, 118, 1,
    0x8d7f78eda76a2907, 117, 0,
    0x3b7abfd69ae262d6, 108, 1,
    0x44131cb85a0a22b8, 58, 3,
    0xf176836cfb68c600, 42, 1,
    0x3b7abfd69ae262d6, 108, 2,
    0x4bce5f981c5875a2, 43, 2,
    0xead16e5f03150d8b, 123, 0,
};
static const uint64_t procedures_88382997_palette[] = {0, 65536, 15, 16, -1, -1, 0, 32768};
static const struct Array procedures_88382997_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL && defined __clang__ || __GNUC__ >= 12
// From the sketch alignment_of_argument.
static NOINLINE int32_t procedures_91384836_inner(uint16_t *p, uint16_t *q) {
  STORE(u16x8, p, LOAD(u16x8, q) + LOAD(u16x8, p));
  return 0;
}
static NOINLINE int32_t procedures_91384836_outer(uint16_t *p, uint16_t *q) {
  procedures_91384836_inner(p + 0, q + 0);
  p[0] = 1;
  return 0;
}
NOINLINE int32_t procedures_91384836(int32_t i) {
  procedures_91384836_outer(o64_u16, a64_u16);
  procedures_91384836_outer(o64_u16 + 17, a64_u16 + 16);
  return 0;
}
static const uint64_t procedures_91384836_inputs[] = {
    0x7d61791cb02d81c6, 45, 2,
    0x1cfa425d7620217d, 178, 2,
    0x78cbfac7530506f9, 111, 2,
    0x2aa3b2c83a8a6209, 161, 2,
    0xc1720264eb1b7373, 118, 1,
    0x18b04fb1c449d9a, 117, 0,
    0x5c520793608eee5a, 108, 1,
    0x99380954f100dd3f, 58, 3,
    0x68ca8b40b0eef5c2, 42, 1,
    0x5c520793608eee5a, 108, 2,
    0xae9eb79740453ba5, 43, 2,
    0x12c9aae4ba8ab177, 123, 0,
};
static const uint64_t procedures_91384836_palette[] = {0, 0, 17, 15, 2, -290, 0, 32768};
static const struct Array procedures_91384836_arrays[] = {{a64_u16, 64, U16, 'a'}, {o64_u16, 64, U16, 'o'}, {0}};
#endif

#if defined ALL
// From the sketch argument_that_decides_a_branch.
static int64_t procedures_40001551_pick(int64_t k, int64_t *p, uint32_t x) {
  k += x & 1;
  if (5 - k < 0) {
    __asm__ volatile("" ::: "memory");
    return x;
  }
  AsmTrash();
  return x * 5 + 1;
}
NOINLINE uint64_t procedures_40001551(uint32_t x) {
  g_i64 = -1;
  int64_t r = procedures_40001551_pick(-1, &g_i64, x);
  int64_t s = procedures_40001551_pick(x, &g_i64, x >> 2);
  return r * 31 + s;
}
static const uint64_t procedures_40001551_inputs[] = {
    0x782778700004f8f, 209, 4,
    0x7827b4fbffff0dd, 209, 0xffffffff,
    0x7827787000003e0, 57, 0,
    0x782796b600003c1, 78, 0x80000000,
    0x7827787000016a5, 37, 1,
    0x7827787000061b9, 0, 5,
    0x7827b212d7123aa, 9, 0xfd85d096,
    0x782796b5ffff0dd, 175, 0x7fffffff,
    0x7827b4fbfffcb53, 13, 0xfffffffd,
    0x78277870000296a, 92, 2,
    0x78277870000296a, 206, 2,
    0x78277870000296a, 209, 2,
};
static const uint64_t procedures_40001551_palette[] = {0x80000000, 2, 0x424b6294, 5, 0x8000000000000000, 0x7fffffff, 0, 0x8000000000000000};
static const struct Array procedures_40001551_arrays[] = {{&g_i64, 1, I64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch argument_that_decides_a_branch.
static uint64_t procedures_53963701_pick(uint64_t k, uint64_t *p, uint32_t x) {
  if (k / 2 <= 2) {
    __asm__ volatile("" ::: "memory");
    return x;
  }
  AsmTrash();
  return x * 5 + 1;
}
NOINLINE uint64_t procedures_53963701(uint32_t x) {
  g_u64 = 3;
  uint64_t r = procedures_53963701_pick(3, &g_u64, x);
  uint64_t s = procedures_53963701_pick(x, &g_u64, x >> 2);
  return r * 31 + s;
}
static const uint64_t procedures_53963701_inputs[] = {
    0x5e01c547e9790e65, 208, 30,
    0x5e01c547e9789d2c, 18, 1,
    0x5e01c910a9764bb1, 216, 0xffffff69,
    0x5e01c547e978996b, 136, 0,
    0x5e01c547e978ac4f, 216, 5,
    0x5e01c73bc978998a, 180, 0x80000000,
    0x5e01c73bc9790e65, 208, 0x8000001e,
    0x5e01c547e978b0ab, 66, 6,
    0x5e01c73bc978952e, 105, 0x7fffffff,
    0x5e01c910a9781c92, 204, 0xffffffe0,
    0x5e01c547e978a0ed, 105, 2,
    0x5e01c547e978a0ed, 192, 2,
};
static const uint64_t procedures_53963701_palette[] = {-3, 1, 0xfffffffe, 0, 3, 0x8000000000000000, 5, 7};
static const struct Array procedures_53963701_arrays[] = {{&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch argument_that_decides_a_switch.
static uint32_t procedures_75170921_pick(uint32_t k) {
  switch ((uint8_t)k) {
  case 1: case 2: {
    __asm__ volatile("" ::: "memory");
    return 10;
  }
  case 4: {
    AsmTrash();
    return g_u32;
  }
  case 127: {
    g_u32++;
    break;
  }
  default: {
    __asm__ volatile("" : : "r"(&g_u32) : "memory");
    return 7;
  }
  }
  return 3;
}
NOINLINE uint32_t procedures_75170921(uint32_t x) {
  uint32_t r = procedures_75170921_pick(3);
  uint32_t s = procedures_75170921_pick(x);
  return x * 31 + s;
}
static const uint64_t procedures_75170921_inputs[] = {
    0xec3d6801cc6bbf4, 114, 4,
    0xac11b4ee1eb5fb46, 166, 0xffffffff,
    0x9a7bc33116876b8c, 165, 1,
    0x1efffff957, 148, 0xfffffffe,
    0x5e01c547e9789a44, 17, 0,
    0x5e01c54b517d63d9, 47, 0xf0642ad5,
    0x5e01c55769789683, 37, 0x7fffffff,
    0x94012e2ff0fb862a, 110, 31,
    0xe405e6efb55f3d44, 196, 8177,
    0x5e01c547e9790ae2, 37, 30,
    0xae067e07ad65562c, 193, 32,
    0x94012e2ff0fb15e9, 219, 1,
};
static const uint64_t procedures_75170921_palette[] = {11, 3, 2, 0xffffffff, 0, 1, 8, 7};
static const struct Array procedures_75170921_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch arguments_of_tail_recursion.
struct procedures_13285943_Pair {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_13285943_walk(uint32_t x, uint32_t y, struct procedures_13285943_Pair s, int32_t n) {
  if (n <= 0)
    return x + 3 * y + 9 * s.a + 27 * s.b;
  struct procedures_13285943_Pair t_ = {s.b, s.a + x};
  s.a++;
  return procedures_13285943_walk(x, y, s, n - 1);
}
NOINLINE uint32_t procedures_13285943(uint32_t x, uint32_t y, int32_t n) {
  struct procedures_13285943_Pair s = {y, 7};
  return procedures_13285943_walk(x, y, s, n);
}
static const uint64_t procedures_13285943_inputs[] = {
    201, 0, 9, 0xfffffffe, 3,
    0x800000d7, 0, 0x7fffffff, 0x80000000, 3,
    0x800000e8, 0, 0x8000000d, 1, 2,
    6364, 0, 10, 513, 1,
    329, 0, 0xffffffff, 0x8000000b, 1,
    207, 0, 0, 0, 2,
    0x800000ba, 0, 0x80000000, 0xffffffff, 1,
    297, 0, 12, 8, 0,
    206, 0, 11, 0x7fffffff, 2,
    199, 0, 1, 0, 1,
    173, 0, 0xffffffff, 0xfffffffe, 1,
    0x800000bc, 0, 0x80000008, 0xfffffffd, 3,
};
#endif

#if defined ALL
// From the sketch array_of_known_length.
static uint64_t procedures_7406327_work(int32_t n, uint32_t x) {
  uint64_t r = 0;
  for (int32_t k = 0; k < 2; k++) {
    uint8_t v[n + k];
    uint8_t w[n];
    for (int32_t i = 0; i < n; i++) {
      v[i] = x + i + k;
      w[i] = x ^ i;
    }
    r = r * 31 + v[x % n] + w[n - 1];
  }
  return r;
}
NOINLINE uint64_t procedures_7406327(uint32_t x) {
  return procedures_7406327_work(17, x);
}
static const uint64_t procedures_7406327_inputs[] = {
    7681, 0, 0xfffffffa,
    513, 0, 0,
    15393, 0, 0x7ffffff8,
    993, 0, 5,
    15553, 0, 0xffffffff,
    801, 0, 0x80000000,
    15841, 0, 0xffffffef,
    609, 0, 1,
    7873, 0, 0x7fffffff,
    7585, 0, 0x7ffffffc,
    3041, 0, 32,
    577, 0, 17,
};
#endif

#if defined ALL
// From the sketch array_of_known_length.
static uint64_t procedures_753328_work(int32_t n, uint32_t x) {
  uint64_t r = 0;
  for (int32_t k = 0; k < 2; k++) {
    uint8_t *v = __builtin_alloca(n * sizeof *v);
    uint8_t w[n];
    for (int32_t i = 0; i < n; i++) {
      v[i] = x + i + k;
      w[i] = x ^ i;
    }
    __asm__ volatile("" : : "r"(v) : "memory");
    __asm__ volatile("" : : "r"(w) : "memory");
    r = r * 31 + v[x % n] + w[n - 1];
  }
  return r;
}
NOINLINE uint64_t procedures_753328(uint32_t x) {
  return procedures_753328_work(2, x);
}
static const uint64_t procedures_753328_inputs[] = {
    8129, 0, 0xffffffff,
    161, 0, 2,
    33, 0, 0x80000000,
    33, 0, 0,
    16289, 0, 0xfffffffe,
    961, 0, 0xd173f10f,
    65, 0, 1,
    449, 0, 7,
    11681, 0, 0x59c4f1b6,
    1569, 0, 0xc1ad4818,
    1569, 0, 0x1a587418,
    16193, 0, 0xfffffffd,
};
#endif

#if defined ALL
// From the sketch callback_from_memory.
struct procedures_94058404_Hooks {
  Callback_u8 first;
  struct procedures_94058404_Hooks *next;
};
struct procedures_94058404_Hooks procedures_94058404_spare;
static uint32_t procedures_94058404_plus(uint32_t x, uint8_t *p) {
  return x + p[0];
}
static uint32_t procedures_94058404_times(uint32_t x, uint8_t *p) {
  return x * 3 + p[1];
}
static NOINLINE uint32_t procedures_94058404_run(struct procedures_94058404_Hooks *h, uint32_t x) {
  Callback_u8 c = h[0].first;
  uint32_t r = c(x, a8_u8);
  return r + 1;
}
NOINLINE uint32_t procedures_94058404_entry(uint32_t x) {
  struct procedures_94058404_Hooks h[2];
  procedures_94058404_spare.first = procedures_94058404_times;
  __asm__ volatile("" ::: "memory");
  h[1].first = procedures_94058404_times;
  h[0].next = &procedures_94058404_spare;
  h[0].first = procedures_94058404_plus;
  return procedures_94058404_run(h, x);
}
NOINLINE uint32_t procedures_94058404(uint32_t x) {
  uint32_t outcome = procedures_94058404_entry(x);
  procedures_94058404_spare = (struct procedures_94058404_Hooks){0};
  return outcome;
}
static const uint64_t procedures_94058404_inputs[] = {
    0x26c730d4d8c5e3cf, 49, 4,
    0x44b55b8616b7c858, 50, 0xffffffff,
    0x26c730d4d8c5e353, 49, 0,
    0x951de43cb1590c1e, 153, 0xffffff03,
    0x928ed24aea67201d, 154, 0x7fffffff,
    0xb8238396050db6d3, 65, 0xfffffffc,
    0x565f91399977350c, 126, 3,
    0x33a94437c1a5d76e, 24, 0x7fffffff,
    0x35b5889fc92024d5, 47, 1,
    0xee60191f786e9, 155, 0xfffffffe,
    0x6aa56553fde862e4, 149, 2,
    0xfe29818485075861, 38, 7,
};
static const uint64_t procedures_94058404_palette[] = {2, 0, 12, -8, 0, 2, -1, 2};
static const struct Array procedures_94058404_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch callback_in_table.
static uint32_t procedures_79509232_plus(uint32_t x, uint8_t *p);
static uint32_t procedures_79509232_times(uint32_t x, uint8_t *p);
static uint32_t procedures_79509232_less(uint32_t x, uint8_t *p);
static const Callback_u8 procedures_79509232_table[3] = {procedures_79509232_plus, procedures_79509232_times, procedures_79509232_less};
static uint32_t procedures_79509232_plus(uint32_t x, uint8_t *p) {
  return x + p[0];
}
static uint32_t procedures_79509232_times(uint32_t x, uint8_t *p) {
  return x * 3 + p[1];
}
static uint32_t procedures_79509232_less(uint32_t x, uint8_t *p) {
  return x - p[2];
}
NOINLINE uint32_t procedures_79509232_run(Callback_u8 *from, uint32_t x) {
  Callback_u8 c = from[1];
  return c(x, a8_u8);
}
NOINLINE uint32_t procedures_79509232(uint32_t x) {
  return procedures_79509232_run((Callback_u8 *)procedures_79509232_table, x);
}
static const uint64_t procedures_79509232_inputs[] = {
    0x6043d3f77436c767, 175, 255,
    0xab4a33db764af6a5, 75, 0xfffffffd,
    0x4a7fe0126dede1ec, 129, 0,
    0xb8238386850db730, 65, 0x80000000,
    0x7c3b97ef2a63268e, 165, 0xfffffffa,
    0xa9f21c4aef17c10d, 218, 2,
    0x7c3b97dfaa63285f, 165, 0x7fffffff,
    0x7aedfc34e0b97e61, 173, 0xffffffff,
    0x23889aa22343b63a, 95, 1,
    0xc7d8110d12a86e59, 91, 3,
    0x6a58e3167c0712bb, 231, 1,
    0x6043d3f774366c38, 175, 4,
};
static const uint64_t procedures_79509232_palette[] = {1, -1, 0, 3, 9, 0, 9, 9};
static const struct Array procedures_79509232_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch callback_in_table.
static uint32_t procedures_96960714_plus(uint32_t x, uint8_t *p);
static uint32_t procedures_96960714_times(uint32_t x, uint8_t *p);
static uint32_t procedures_96960714_less(uint32_t x, uint8_t *p);
static Callback_u8 procedures_96960714_table[3] = {procedures_96960714_plus, procedures_96960714_times, procedures_96960714_less};
static uint32_t procedures_96960714_plus(uint32_t x, uint8_t *p) {
  return x + p[0];
}
static uint32_t procedures_96960714_times(uint32_t x, uint8_t *p) {
  return x * 3 + p[1];
}
static uint32_t procedures_96960714_less(uint32_t x, uint8_t *p) {
  return x - p[2];
}
static NOINLINE uint32_t procedures_96960714_run(Callback_u8 *from, uint32_t x) {
  Callback_u8 c = from[2];
  return c(x, a8_u8);
}
NOINLINE uint32_t procedures_96960714_entry(uint32_t x) {
  if (x & 2)
    procedures_96960714_table[1] = procedures_96960714_plus;
  return procedures_96960714_run(procedures_96960714_table, x);
}
NOINLINE uint32_t procedures_96960714(uint32_t x) {
  uint32_t outcome = procedures_96960714_entry(x);
  procedures_96960714_table[0] = procedures_96960714_plus;
  procedures_96960714_table[1] = procedures_96960714_times;
  procedures_96960714_table[2] = procedures_96960714_less;
  return outcome;
}
static const uint64_t procedures_96960714_inputs[] = {
    0x85bb5faf4e46c879, 87, 2,
    0xc0414c441010c983, 147, 1,
    0xcca4fc51a0f07c14, 203, 0xfffffffd,
    0x7c598d557182c825, 125, 3,
    0x928ed24aea671a0f, 154, 0x80000000,
    0, 56, 0,
    0xe7afd9177d346224, 85, 3,
    0x498a5a1a3f16eda7, 163, 0xffffffff,
    0x78a5d474d1ceda10, 236, 0xfffffffe,
    0xee5e291f78708, 155, 1,
    0x704e714ccd6cd07, 201, 4,
    0x8e0461694347ad1c, 52, 1,
};
static const uint64_t procedures_96960714_palette[] = {2, 0, 2, 1, 2, 0xfffffffffe010000, 0xfffffffe, -2};
static const struct Array procedures_96960714_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch callback_known.
struct procedures_75750829_Hooks {
  Callback_u8 first;
  Callback_u8 second;
};
static uint32_t procedures_75750829_plus(uint32_t x, uint8_t *p) {
  return x + p[0];
}
static uint32_t procedures_75750829_times(uint32_t x, uint8_t *p) {
  return x * 3 + p[1];
}
static NOINLINE int32_t procedures_75750829_swap(struct procedures_75750829_Hooks *h) {
  h[0].first = h[0].second;
  return 0;
}
static NOINLINE uint32_t procedures_75750829_run(struct procedures_75750829_Hooks *h, struct procedures_75750829_Hooks *other, Callback_u8 c, uint32_t x) {
  Callback_u8 chosen = h[0].first;
  return chosen(x, a8_u8);
}
NOINLINE uint32_t procedures_75750829(uint32_t x) {
  struct procedures_75750829_Hooks h;
  h.first = procedures_75750829_plus;
  h.second = procedures_75750829_times;
  return procedures_75750829_run(&h, &h, procedures_75750829_plus, x);
}
static const uint64_t procedures_75750829_inputs[] = {
    0x3adaad0f7d606f60, 64, 0xfffffffe,
    0x95b1032feffd46e0, 151, 6,
    0x6e3322396964849f, 166, 0xd14a8283,
    0xee5e291f78727, 155, 1,
    0x2748875a9d767839, 195, 0,
    0x1effffffe1, 92, 0xffffffff,
    0xa12dc40f0b29e3f2, 45, 253,
    0x9545ab516a880857, 190, 0xfffffff9,
    0x360899c14a787f5, 21, 3,
    0x59e6a6d96a622de0, 80, 6,
    0x908b078c19a8bec5, 164, 0,
    0x6a9aa7e3d7abef0d, 133, 0,
};
static const uint64_t procedures_75750829_palette[] = {-3, 3, 254, 3, -3, 0xcacc7bca, 255, 0};
static const struct Array procedures_75750829_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch callee_uses_library.
static NOINLINE int32_t procedures_77329143_work(uint8_t *p, uint8_t *q, int32_t n) {
  memset(p, 1, 5);
  return 0;
}
NOINLINE uint32_t procedures_77329143(uint8_t x, int32_t n) {
  uint8_t s[16] = {117};
  uint8_t t_[8] = {97, 98, 99, 100};
  s[3] = x;
  s[4] = x;
  t_[2] = x;
  procedures_77329143_work(s, t_, n);
  return s[2] + 3 * s[3] + 9 * s[4] + 27 * s[5] + 81 * t_[3];
}
static const uint64_t procedures_77329143_inputs[] = {
    8113, 0, 196, 5,
    8113, 0, 32, 1,
    8113, 0, 1, 2,
    8113, 0, 3, 0,
    8113, 0, 0, 2,
    8113, 0, 255, 1,
    8113, 0, 217, 2,
    8113, 0, 252, 5,
    8113, 0, 196, 3,
    8113, 0, 121, 1,
    8113, 0, 115, 5,
    8113, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch constant_bit_fields.
struct procedures_59443144_Flags {
  uint32_t a : 8;
  int32_t b : 5;
  uint16_t c;
};
static NOINLINE int32_t procedures_59443144_use(struct procedures_59443144_Flags p) {
  return p.a * 1000 + p.b * 10 + p.c;
}
NOINLINE int32_t procedures_59443144(uint32_t x) {
  struct procedures_59443144_Flags s = {0};
  s.c = 2;
  s.a = 5;
  s.b = -3;
  return procedures_59443144_use(s);
}
static const uint64_t procedures_59443144_inputs[] = {
    4972, 0, 0xfffffffe,
    4972, 0, 21,
    4972, 0, 0,
    4972, 0, 999,
    4972, 0, 1001,
    4972, 0, 8,
    4972, 0, 1,
    4972, 0, 5,
    4972, 0, 0xffffffff,
    4972, 0, 9,
    4972, 0, 0x80000000,
    4972, 0, 3,
};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_14434724_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_14434724_outer(uint32_t *p) {
  return procedures_14434724_use(p + 0) + 1;
}
NOINLINE uint32_t procedures_14434724(uint32_t *p, uint32_t x) {
  p[0] = 3;
  p[1] = x;
  return procedures_14434724_outer(p);
}
static const uint64_t procedures_14434724_inputs[] = {
    0xc0edb2ab5bd5597b, 66, 5, 0x3db6ed05,
    0x6e819e55c192cab1, 66, 5, 0xffffffe4,
    0xb44c3afd7a6b7291, 58, 5, 0xffffffe1,
    0xe154ea6fb73d0876, 15, 4, 0x7fffffff,
    0x7f5c5a0a7e1d321c, 192, 2, 0xffffffe2,
    0x1e444bdc02e912a7, 125, 3, 0xed5ce3aa,
    0x987d834233b50dcb, 172, 5, 1,
    0xb589eea19b66f27, 66, 5, 0xffffffe3,
    0xfa2ba27ad2e9ebe8, 17, 3, 30,
    0xe54e65df53a3a1c6, 136, 2, 0,
    0x11aaa6cdeab2f7f2, 15, 4, 0xffffffe0,
    0x4403739f03bee392, 101, 3, 0xffffffff,
};
static const uint64_t procedures_14434724_palette[] = {1, 0xfffffffe, 9, 1, 0xfffffffe, -1, -9, -1};
static const struct Array procedures_14434724_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_2746740_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_2746740_outer(uint32_t *p) {
  p[1] = 8;
  return procedures_2746740_use(p + 0) + 1;
}
NOINLINE uint32_t procedures_2746740(uint32_t *p, uint32_t x) {
  p[0] = 3;
  p[1] = x;
  return procedures_2746740_outer(p);
}
static const uint64_t procedures_2746740_inputs[] = {
    0x23900665c991140c, 185, 3, 2,
    0xe1c5ffcb328c6e61, 60, 3, 3,
    0xda3be3725d34c1bb, 55, 3, 0,
    0x62e45a030f905b74, 203, 3, 1,
    0xe04fe83fad1ec74b, 145, 3, 0xffffffff,
    0xe235ddec5e46afdd, 18, 2, 0xfffff800,
    0x23900665c991140c, 185, 3, 0xffffffdd,
    0x15935be8878455b1, 145, 5, 5,
    0x4daf8b914e61983f, 25, 2, 0x44e12bc9,
    0x49eefa2c0eaf28ac, 59, 4, 4,
    0x59605b199f832285, 158, 2, 29,
    0x78a0616d72487a2, 188, 2, 2,
};
static const uint64_t procedures_2746740_palette[] = {6, 8, 7, 30, -3, 3, -2, 9};
static const struct Array procedures_2746740_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_28158891_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_28158891_outer(uint32_t *p) {
  return procedures_28158891_use(p + -1) + 1;
}
NOINLINE uint32_t procedures_28158891(uint32_t *p, uint32_t x) {
  p[0] = 3;
  p[1] = x;
  return procedures_28158891_outer(p);
}
static const uint64_t procedures_28158891_inputs[] = {
    0x296ecf891f8d4387, 185, 3, 2,
    0xe6aa522b439c2885, 60, 3, 3,
    0x69bd9a019e8be4a6, 203, 3, 1,
    0x19fb069a95f8ca56, 91, 3, 0,
    0x1e444bbf44a97f02, 125, 3, 0xed5ce3aa,
    0xa90d39e53991e235, 31, 3, 0xfffffff7,
    0x375ff9c3cc90ce6a, 145, 3, 0xffffffff,
    0xed3148bc218d3c67, 22, 5, 0x30f4abf3,
    0x97bb2a934fc78d17, 27, 5, 2,
    0x219fea802244b08f, 145, 5, 5,
    0x421439af95fd91fc, 55, 3, 0,
    0xa93b8ef0bc8f3c52, 25, 2, 0x44e12bc9,
};
static const uint64_t procedures_28158891_palette[] = {2, 0xffffffff, 0x60a7d91c, 1, -3, 3, -2, 0};
static const struct Array procedures_28158891_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_36666813_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_36666813_outer(uint32_t *p) {
  return procedures_36666813_use(p + 1) + 1;
}
NOINLINE uint32_t procedures_36666813(uint32_t *p, uint32_t x) {
  p[0] = 3;
  p[1] = x;
  return procedures_36666813_outer(p);
}
static const uint64_t procedures_36666813_inputs[] = {
    0xc0edb2adfeaa94be, 66, 5, 0x3db6ed05,
    0x95a6f3b7fa754ab8, 106, 3, 0xfffffffe,
    0xbfd742c1b608e15b, 192, 2, 2,
    0x997b2c70dbf6442e, 106, 5, 0x8a938993,
    0x244f255f331b46a5, 18, 2, 0,
    0xd135318a83e0aaf3, 85, 3, 1,
    0xe154ea7f373d03fb, 15, 4, 0x7fffffff,
    0xdbceb9b46dd3bd3, 17, 3, 10,
    0x94ac7cdcc175ee95, 106, 3, 0xffffffff,
    0xc156d8908406fb9b, 110, 4, 9,
    0x221a3f02b7168025, 213, 3, 10,
    0xb91b1d6946e69bc1, 110, 4, 11,
};
static const uint64_t procedures_36666813_palette[] = {1, 0xfffffffe, 9, 1, 0xfffffffe, -1, -9, -1};
static const struct Array procedures_36666813_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_38825906_use(uint32_t *p) {
  return p[1] * 10 + p[1];
}
static NOINLINE uint32_t procedures_38825906_outer(uint32_t *p) {
  return procedures_38825906_use(p + 0) + 1;
}
NOINLINE uint32_t procedures_38825906(uint32_t *p, uint32_t x) {
  p[0] = 3;
  p[1] = 4;
  p[-1] = 6;
  return procedures_38825906_use(p);
}
static const uint64_t procedures_38825906_inputs[] = {
    0xc131a77bf3738892, 21, 4, 0xdb6b2fbe,
    0x99c0c262a376e5cb, 27, 3, 0,
    0xc84b35463604718b, 189, 4, 0xffffffff,
    0x59772fc2c5d1cd6a, 26, 2, 3,
    0xf5a2658596b06783, 24, 4, 1,
    0x7e030815c6c716ac, 64, 2, 1,
    0xcb9812507d9e8111, 209, 4, 1,
    0xd9ecd836fdc44917, 204, 5, 1,
    0xbfd142219ee4d8f6, 187, 5, 1,
    0x98d64e0bdba089cd, 184, 3, 0xcd9346c6,
    0x3a582c6c7f207c0c, 125, 4, 0,
    0x7f4e31e4b23f4e79, 4, 4, 0,
};
static const uint64_t procedures_38825906_palette[] = {4, 1, 0x7fffffff, 3, 0xfd98acb7, 7, 20, -5};
static const struct Array procedures_38825906_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_46690961_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_46690961_outer(uint32_t *p) {
  return procedures_46690961_use(p + 0) + 1;
}
NOINLINE uint32_t procedures_46690961(uint32_t *p, uint32_t x) {
  p[1] = 3;
  p[1] = x;
  return procedures_46690961_outer(p);
}
static const uint64_t procedures_46690961_inputs[] = {
    0x2795e7c459897798, 66, 5, 0x3db6ed05,
    0x1b1ee9c05d9ea13e, 55, 5, 20,
    0x24d71bfd0f659d92, 172, 5, 1,
    0x56835e3df01ecae, 62, 2, 0xfffffffe,
    0xfa4554843e391b5a, 58, 5, 0xffffff9b,
    0xbba76009a37316bd, 18, 2, 0,
    0x94150d9d2fff4829, 110, 4, 9,
    0xad39df5ed439d525, 15, 4, 0x7fffffff,
    0xae4a860b0f8631d9, 15, 4, 18,
    0xc7862c85d43d7bce, 97, 4, 24,
    0x6371f6a8e343b276, 189, 3, 1,
    0x5427dcda2fa8a9f2, 66, 5, 0xdd7e094e,
};
static const uint64_t procedures_46690961_palette[] = {1, 0xfffffffe, 9, 1, 0xfffffffe, -1, -9, -1};
static const struct Array procedures_46690961_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};
#endif

// From the sketch constant_elements_at_offsets.
static NOINLINE uint32_t procedures_85747335_use(uint32_t *p) {
  return p[0] * 10 + p[1];
}
static NOINLINE uint32_t procedures_85747335_outer(uint32_t *p) {
  return procedures_85747335_use(p + 0) + 1;
}
NOINLINE uint32_t procedures_85747335(uint32_t *p, uint32_t x) {
  p[-1] = 3;
  p[1] = x;
  return procedures_85747335_outer(p);
}
static const uint64_t procedures_85747335_inputs[] = {
    0xf9f5215fb14d4d0e, 185, 3, 2,
    0x82989be527219a9c, 27, 5, 31,
    0x303d7858646261be, 145, 3, 0xffffffff,
    0x5f39e1e6d9e1980d, 18, 2, 0xfffffffe,
    0x4496d77bc9c829f4, 188, 2, 0,
    0x5fc3b4281463f142, 168, 4, 0xff63e78d,
    0xfa57efaaed7d7365, 203, 3, 1,
    0xd7b268ec815b9108, 104, 4, 8,
    0x16aa96830216444b, 145, 5, 5,
    0x741085a538081e20, 188, 2, 2,
    0x573698d0e7cd9b00, 58, 5, 2,
    0xdc53ae9080e8240a, 188, 2, 1,
};
static const uint64_t procedures_85747335_palette[] = {2, 0xffffffff, 0x60a7d91c, 1, -3, 3, -2, 0};
static const struct Array procedures_85747335_arrays[] = {{a16_u32, 16, U32, 'a'}, {0}};

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_303386_use(uint8_t *p) {
  return LOAD(uint32_t, p + 0);
}
static NOINLINE uint64_t procedures_303386_outer(uint8_t *p) {
  return procedures_303386_use(p + 0) + 1;
}
NOINLINE uint64_t procedures_303386(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u32[0] = 0x85868788u;
  u.u32[1] = 0x15161718u;
  u.u16[0] = 9;
  return procedures_303386_use(u.u8);
}
static const uint64_t procedures_303386_inputs[] = {
    ENDIAN(0x85860009, 0x98788), 0, 252,
    ENDIAN(0x85860009, 0x98788), 0, 183,
    ENDIAN(0x85860009, 0x98788), 0, 0,
    ENDIAN(0x85860009, 0x98788), 0, 136,
    ENDIAN(0x85860009, 0x98788), 0, 254,
    ENDIAN(0x85860009, 0x98788), 0, 64,
    ENDIAN(0x85860009, 0x98788), 0, 128,
    ENDIAN(0x85860009, 0x98788), 0, 8,
    ENDIAN(0x85860009, 0x98788), 0, 9,
    ENDIAN(0x85860009, 0x98788), 0, 70,
    ENDIAN(0x85860009, 0x98788), 0, 255,
    ENDIAN(0x85860009, 0x98788), 0, 1,
};
#endif

// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_34908027_use(uint8_t *p) {
  return LOAD(uint64_t, p + 4);
}
static NOINLINE uint64_t procedures_34908027_outer(uint8_t *p) {
  return procedures_34908027_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_34908027(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_34908027_use(u.u8);
}
static const uint64_t procedures_34908027_inputs[] = {
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 0,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 9,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 25,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 2,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 251,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 8,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 7,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 5,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 63,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 6,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 188,
    ENDIAN(0x1516171881828384, 0x8586878811121314), 0, 254,
};

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_53534826_use(uint8_t *p) {
  return LOAD(uint64_t, p + 0);
}
static NOINLINE uint64_t procedures_53534826_outer(uint8_t *p) {
  return procedures_53534826_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_53534826(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  u.u8[1] = 7;
  return procedures_53534826_use(u.u8);
}
static const uint64_t procedures_53534826_inputs[] = {
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 23,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 0,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 255,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 1,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 127,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 136,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 6,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 8,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 188,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 254,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 128,
    ENDIAN(0x8182838485860788, 0x8107838485868788), 0, 3,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_56891991_use(uint8_t *p) {
  return LOAD(uint32_t, p + 1);
}
static NOINLINE uint64_t procedures_56891991_outer(uint8_t *p) {
  return procedures_56891991_use(p + 0) + 1;
}
NOINLINE uint64_t procedures_56891991(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u32[0] = 0x85868788u;
  u.u32[1] = 0x15161718u;
  return procedures_56891991_use(u.u8);
}
static const uint64_t procedures_56891991_inputs[] = {
    ENDIAN(0x18858687, 0x86878815), 0, 252,
    ENDIAN(0x18858687, 0x86878815), 0, 183,
    ENDIAN(0x18858687, 0x86878815), 0, 1,
    ENDIAN(0x18858687, 0x86878815), 0, 135,
    ENDIAN(0x18858687, 0x86878815), 0, 254,
    ENDIAN(0x18858687, 0x86878815), 0, 0,
    ENDIAN(0x18858687, 0x86878815), 0, 136,
    ENDIAN(0x18858687, 0x86878815), 0, 128,
    ENDIAN(0x18858687, 0x86878815), 0, 24,
    ENDIAN(0x18858687, 0x86878815), 0, 25,
    ENDIAN(0x18858687, 0x86878815), 0, 255,
    ENDIAN(0x18858687, 0x86878815), 0, 6,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_59960664_use(uint8_t *p) {
  return LOAD(uint64_t, p + 0);
}
static NOINLINE uint64_t procedures_59960664_outer(uint8_t *p) {
  return procedures_59960664_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_59960664(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_59960664_use(u.u8);
}
static const uint64_t procedures_59960664_inputs[] = {
    0x8182838485868788, 0, 137,
    0x8182838485868788, 0, 9,
    0x8182838485868788, 0, 255,
    0x8182838485868788, 0, 1,
    0x8182838485868788, 0, 127,
    0x8182838485868788, 0, 135,
    0x8182838485868788, 0, 24,
    0x8182838485868788, 0, 7,
    0x8182838485868788, 0, 6,
    0x8182838485868788, 0, 188,
    0x8182838485868788, 0, 254,
    0x8182838485868788, 0, 128,
};
#endif

// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_6822995_use(uint8_t *p) {
  return LOAD(uint64_t, p + 1);
}
static NOINLINE uint64_t procedures_6822995_outer(uint8_t *p) {
  return procedures_6822995_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_6822995(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_6822995_use(u.u8);
}
static const uint64_t procedures_6822995_inputs[] = {
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 137,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 9,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 255,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 1,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 127,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 135,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 24,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 7,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 6,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 188,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 254,
    ENDIAN(0x1881828384858687, 0x8283848586878811), 0, 128,
};

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_69681901_use(uint8_t *p) {
  return LOAD(uint64_t, p + 8);
}
static NOINLINE uint64_t procedures_69681901_outer(uint8_t *p) {
  return procedures_69681901_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_69681901(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_69681901_use(u.u8);
}
static const uint64_t procedures_69681901_inputs[] = {
    0x1112131415161718, 0, 137,
    0x1112131415161718, 0, 2,
    0x1112131415161718, 0, 255,
    0x1112131415161718, 0, 1,
    0x1112131415161718, 0, 127,
    0x1112131415161718, 0, 135,
    0x1112131415161718, 0, 24,
    0x1112131415161718, 0, 0,
    0x1112131415161718, 0, 6,
    0x1112131415161718, 0, 188,
    0x1112131415161718, 0, 254,
    0x1112131415161718, 0, 128,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_75311425_use(uint8_t *p) {
  return LOAD(int64_t, p + 0);
}
static NOINLINE uint64_t procedures_75311425_outer(uint8_t *p) {
  return procedures_75311425_use(p + 8) + 1;
}
NOINLINE uint64_t procedures_75311425(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x8182838485868788ull;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_75311425_use(u.u8);
}
static const uint64_t procedures_75311425_inputs[] = {
    0x8182838485868788, 0, 137,
    0x8182838485868788, 0, 9,
    0x8182838485868788, 0, 255,
    0x8182838485868788, 0, 1,
    0x8182838485868788, 0, 127,
    0x8182838485868788, 0, 135,
    0x8182838485868788, 0, 24,
    0x8182838485868788, 0, 7,
    0x8182838485868788, 0, 6,
    0x8182838485868788, 0, 188,
    0x8182838485868788, 0, 254,
    0x8182838485868788, 0, 128,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_75488846_use(uint8_t *p) {
  return LOAD(uint64_t, p + 0);
}
static NOINLINE uint64_t procedures_75488846_outer(uint8_t *p) {
  return procedures_75488846_use(p + 0) + 1;
}
NOINLINE uint64_t procedures_75488846(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u64[0] = 0x30507090b0d0f10ll;
  u.u64[1] = 0x1112131415161718ull;
  return procedures_75488846_outer(u.u8);
}
static const uint64_t procedures_75488846_inputs[] = {
    0x30507090b0d0f11, 0, 144,
    0x30507090b0d0f11, 0, 127,
    0x30507090b0d0f11, 0, 120,
    0x30507090b0d0f11, 0, 255,
    0x30507090b0d0f11, 0, 24,
    0x30507090b0d0f11, 0, 4,
    0x30507090b0d0f11, 0, 2,
    0x30507090b0d0f11, 0, 16,
    0x30507090b0d0f11, 0, 241,
    0x30507090b0d0f11, 0, 254,
    0x30507090b0d0f11, 0, 143,
    0x30507090b0d0f11, 0, 23,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_76887522_use(uint8_t *p) {
  return LOAD(uint16_t, p + 0);
}
static NOINLINE uint64_t procedures_76887522_outer(uint8_t *p) {
  return procedures_76887522_use(p + 0) + 1;
}
NOINLINE uint64_t procedures_76887522(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u32[0] = 0x85868788u;
  u.u32[1] = 0x15161718u;
  return procedures_76887522_use(u.u8);
}
static const uint64_t procedures_76887522_inputs[] = {
    ENDIAN(34696, 34182), 0, 252,
    ENDIAN(34696, 34182), 0, 183,
    ENDIAN(34696, 34182), 0, 0,
    ENDIAN(34696, 34182), 0, 135,
    ENDIAN(34696, 34182), 0, 254,
    ENDIAN(34696, 34182), 0, 136,
    ENDIAN(34696, 34182), 0, 1,
    ENDIAN(34696, 34182), 0, 128,
    ENDIAN(34696, 34182), 0, 24,
    ENDIAN(34696, 34182), 0, 25,
    ENDIAN(34696, 34182), 0, 255,
    ENDIAN(34696, 34182), 0, 6,
};
#endif

#if defined ALL
// From the sketch constant_elements_by_reference.
static NOINLINE uint64_t procedures_91823100_use(uint8_t *p) {
  return LOAD(uint32_t, p + 0);
}
static NOINLINE uint64_t procedures_91823100_outer(uint8_t *p) {
  return procedures_91823100_use(p + 0) + 1;
}
NOINLINE uint64_t procedures_91823100(uint8_t x) {
  union Bytes32 u = {{0}};
  u.u32[0] = 0x85868788u;
  u.u32[1] = 0x15161718u;
  u.u8[4] = x;
  return procedures_91823100_use(u.u8);
}
static const uint64_t procedures_91823100_inputs[] = {
    0x85868788, 0, 252,
    0x85868788, 0, 183,
    0x85868788, 0, 0,
    0x85868788, 0, 64,
    0x85868788, 0, 128,
    0x85868788, 0, 3,
    0x85868788, 0, 255,
    0x85868788, 0, 1,
    0x85868788, 0, 136,
    0x85868788, 0, 254,
    0x85868788, 0, 4,
    0x85868788, 0, 70,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_1057904_Plan {
  uint32_t a;
  uint32_t b;
  uint32_t c[2];
};
static NOINLINE int32_t procedures_1057904_bump(uint32_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_1057904_use(struct procedures_1057904_Plan *p, uint32_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_1057904(uint32_t x, int32_t i) {
  struct procedures_1057904_Plan s;
  s.a = 1;
  s.b = 2;
  s.c[0] = 3;
  s.c[1] = 4;
  s.c[i] = 5;
  return procedures_1057904_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_1057904_inputs[] = {
    125, 0, 0xfffffffe, 1,
    124, 0, 0xfffffffe, 0,
    125, 0, 10, 1,
    125, 0, 0xfffffffd, 1,
    125, 0, 0x80000000, 1,
    124, 0, 3, 0,
    124, 0, 0, 0,
    124, 0, 8, 0,
    124, 0, 7, 0,
    125, 0, 3, 1,
    125, 0, 0x381bb708, 1,
    125, 0, 4, 1,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_2477370_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_2477370_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_2477370_use(struct procedures_2477370_Plan *p, int64_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_2477370(int64_t x, int32_t i) {
  struct procedures_2477370_Plan s;
  s.a = 1;
  s.b = x;
  s.c[0] = 3;
  s.c[1] = 4;
  return procedures_2477370_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_2477370_inputs[] = {
    344, 0, 24, 1,
    -886, 0, -99, 0,
    104, 0, 0, 0,
    194, 0, 9, 1,
    94, 0, -1, 0,
    114, 0, 1, 1,
    64, 0, -4, 0,
    204, 0, 10, 1,
    214, 0, 11, 0,
    -10126, 0, -1023, 1,
    10344, 0, 1024, 1,
    344, 0, 24, 0,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_2569454_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_2569454_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_2569454_use(struct procedures_2569454_Plan *p, int64_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_2569454(int64_t x, int32_t i) {
  struct procedures_2569454_Plan s;
  s.a = 1;
  s.b = 2;
  s.c[0] = 3;
  s.c[1] = 4;
  s.c[i] = 5;
  return procedures_2569454_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_2569454_inputs[] = {
    125, 0, 2, 1,
    124, 0, -32, 0,
    124, 0, 0x8000000000000001, 0,
    125, 0, 101, 1,
    124, 0, 0x9f0524ba19c49927, 0,
    124, 0, 10, 0,
    125, 0, 0xe3d148e26b1eb71f, 1,
    124, 0, 4, 0,
    124, 0, 0, 0,
    125, 0, -100, 1,
    124, 0, 1, 0,
    124, 0, -3, 0,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_39430251_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_39430251_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_39430251_use(struct procedures_39430251_Plan *p, int64_t *q) {
  q[0] = 9;
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_39430251(int64_t x, int32_t i) {
  struct procedures_39430251_Plan s;
  s.a = 1;
  s.b = x;
  s.c[0] = 3;
  s.c[1] = 4;
  return procedures_39430251_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_39430251_inputs[] = {
    194, 0, 0x6a847fa11f8ce968, 0,
    -1076, 0, -198, 1,
    904, 0, 0, 1,
    2894, 0, 199, 1,
    894, 0, -1, 1,
    914, 0, 1, 1,
    1004, 0, 10, 1,
    -7206, 0, -811, 1,
    194, 0, 0x7fffffffffffffff, 0,
    194, 0, 0x8000000000000000, 0,
    984, 0, 8, 1,
    194, 0, 8, 0,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_55443528_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_55443528_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_55443528_use(struct procedures_55443528_Plan *p, int64_t *q) {
  p[0].b = p[0].a;
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_55443528(int64_t x, int32_t i) {
  struct procedures_55443528_Plan s;
  s.a = 1;
  s.b = 2;
  s.c[0] = 3;
  s.c[1] = 4;
  return procedures_55443528_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_55443528_inputs[] = {
    114, 0, 3, 1,
    114, 0, -2, 0,
    114, 0, 0x8000000000000001, 0,
    114, 0, 100, 1,
    114, 0, 0x9f0524ba19c49927, 0,
    114, 0, 9, 0,
    114, 0, 0xe3d148e26b1eb71f, 1,
    114, 0, 3, 0,
    114, 0, 11, 1,
    114, 0, 0, 0,
    114, 0, -99, 1,
    114, 0, 2, 0,
};
#endif

// From the sketch constant_fields_by_reference.
struct procedures_56357329_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_56357329_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_56357329_use(struct procedures_56357329_Plan *p, int64_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_56357329(int64_t x, int32_t i) {
  struct procedures_56357329_Plan s;
  s.a = 1;
  s.b = 2;
  s.c[0] = 3;
  s.c[1] = 4;
  return procedures_56357329_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_56357329_inputs[] = {
    124, 0, 3, 1,
    124, 0, -2, 0,
    124, 0, 0x8000000000000001, 0,
    124, 0, 100, 1,
    124, 0, 0x9f0524ba19c49927, 0,
    124, 0, 9, 0,
    124, 0, 0xe3d148e26b1eb71f, 1,
    124, 0, 3, 0,
    124, 0, 11, 1,
    124, 0, 0, 0,
    124, 0, -99, 1,
    124, 0, 2, 0,
};

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_95846770_Plan {
  int64_t a;
  int64_t b;
  uint32_t c[2];
};
OPAQUE int32_t procedures_95846770_bump(int64_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_95846770_use(struct procedures_95846770_Plan *p, int64_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_95846770(int64_t x, int32_t i) {
  struct procedures_95846770_Plan s;
  s.a = 1;
  s.b = x;
  s.c[0] = 3;
  s.c[1] = 4;
  s.c[i] = 5;
  return procedures_95846770_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_95846770_inputs[] = {
    105, 0, 0, 1,
    -886, 0, -99, 0,
    204, 0, 10, 0,
    10335, 0, 1023, 1,
    -775, 0, -88, 1,
    115, 0, 1, 1,
    94, 0, -1, 0,
    195, 0, 9, 1,
    95, 0, -1, 1,
    155, 0, 5, 1,
    125, 0, 2, 1,
    144, 0, 4, 0,
};
#endif

#if defined ALL
// From the sketch constant_fields_by_reference.
struct procedures_96356707_Plan {
  uint32_t a;
  uint32_t b;
  uint32_t c[2];
};
static NOINLINE int32_t procedures_96356707_bump(uint32_t *p) {
  p[0] ^= 1;
  return 0;
}
static NOINLINE uint64_t procedures_96356707_use(struct procedures_96356707_Plan *p, uint32_t *q) {
  return p[0].a * 100 + p[0].b * 10 + p[0].c[1];
}
NOINLINE uint64_t procedures_96356707(uint32_t x, int32_t i) {
  struct procedures_96356707_Plan s;
  s.a = 1;
  s.b = 2;
  s.c[0] = 3;
  s.c[1] = 4;
  if (i)
    s.a = 6;
  return procedures_96356707_use(&s, i ? &s.a : &s.b);
}
static const uint64_t procedures_96356707_inputs[] = {
    624, 0, 0xfffffffe, 1,
    124, 0, 0xfffffffe, 0,
    624, 0, 10, 1,
    624, 0, 0xfffffffd, 1,
    624, 0, 0x80000000, 1,
    124, 0, 3, 0,
    124, 0, 0, 0,
    124, 0, 8, 0,
    124, 0, 7, 0,
    624, 0, 3, 1,
    624, 0, 0x381bb708, 1,
    624, 0, 4, 1,
};
#endif

#if defined ALL
// From the sketch constant_fields_handed_on.
struct procedures_44194106_Pair {
  uint32_t a;
  uint32_t b;
};
struct procedures_44194106_Plan {
  uint32_t head;
  struct procedures_44194106_Pair one;
  struct procedures_44194106_Pair two;
};
static NOINLINE uint32_t procedures_44194106_inner(struct procedures_44194106_Pair *p) {
  return p[0].a * 10 + p[0].b;
}
static NOINLINE uint32_t procedures_44194106_outer(struct procedures_44194106_Plan *p, uint32_t x) {
  uint32_t r = procedures_44194106_inner(&p[0].one);
  return r * 100 + p[0].head;
}
NOINLINE uint32_t procedures_44194106(uint32_t x) {
  struct procedures_44194106_Plan s;
  s.head = 1;
  s.one.a = 2;
  s.one.b = 3;
  s.two.a = 4;
  s.two.b = 5;
  return procedures_44194106_outer(&s, x);
}
static const uint64_t procedures_44194106_inputs[] = {
    2301, 0, 0x80000000,
    2301, 0, 5,
    2301, 0, 6,
    2301, 0, 0,
    2301, 0, 0xfffffffe,
    2301, 0, 0xd56e27a7,
    2301, 0, 0xffffffff,
    2301, 0, 1,
    2301, 0, 3,
    2301, 0, 4,
    2301, 0, 0xd30cf940,
    2301, 0, 8,
};
#endif

#if defined ALL
// From the sketch constant_in_recursion.
static NOINLINE uint32_t procedures_21984728_walk(uint32_t a, uint32_t b, int32_t n) {
  if (n <= 0)
    return a * 16 + b;
  return (procedures_21984728_walk(a, a, n - 1) ^ a) * 3;
}
NOINLINE uint32_t procedures_21984728(int32_t n) {
  return procedures_21984728_walk(2, 5, n);
}
static const uint64_t procedures_21984728_inputs[] = {
    2634, 0, 4,
    37, 0, 0,
    96, 0, 1,
    876, 0, 3,
    294, 0, 2,
    7896, 0, 5,
};
#endif

#if defined ALL
// From the sketch constant_in_recursion.
static NOINLINE uint32_t procedures_84422907_walk(uint32_t a, uint32_t b, int32_t n) {
  if (n <= 0)
    return a * 16 + b;
  return (procedures_84422907_walk(a, b, n - 1) ^ a) * 3;
}
NOINLINE uint32_t procedures_84422907(int32_t n) {
  return procedures_84422907_walk(2, 5, n);
}
static const uint64_t procedures_84422907_inputs[] = {
    9717, 0, 5,
    117, 0, 1,
    3237, 0, 4,
    37, 0, 0,
    1077, 0, 3,
    357, 0, 2,
};
#endif

// From the sketch constant_in_recursion.
static NOINLINE uint32_t procedures_98777537_walk(uint32_t a, uint32_t b, int32_t n) {
  if (n <= 0)
    return a * 16 + b;
  return (procedures_98777537_walk(b, b, n - 1) ^ a) * 3;
}
NOINLINE uint32_t procedures_98777537(int32_t n) {
  return procedures_98777537_walk(2, 5, n);
}
static const uint64_t procedures_98777537_inputs[] = {
    19689, 0, 5,
    726, 0, 2,
    37, 0, 0,
    261, 0, 1,
    2199, 0, 3,
    6564, 0, 4,
};

#if defined ALL
// From the sketch constant_overwritten_in_part.
static NOINLINE uint64_t procedures_11348734_use(uint8_t *p) {
  return LOAD(uint32_t, p) + 1;
}
NOINLINE uint64_t procedures_11348734(uint8_t x) {
  union Bytes16 u = {{0}};
  __asm__ volatile("" : : "r"(u.u8) : "memory");
  u.u32[0] = 0x11223344;
  u.u8[1] = x;
  return procedures_11348734_use(u.u8);
}
static const uint64_t procedures_11348734_inputs[] = {
    ENDIAN(0x11220145, 0x11013345), 0, 1,
    ENDIAN(0x11227f45, 0x117f3345), 0, 127,
    ENDIAN(0x11228045, 0x11803345), 0, 128,
    ENDIAN(0x11220545, 0x11053345), 0, 5,
    ENDIAN(0x1122ff45, 0x11ff3345), 0, 255,
    ENDIAN(0x11220245, 0x11023345), 0, 2,
    ENDIAN(0x1122ed45, 0x11ed3345), 0, 237,
    ENDIAN(0x11220045, 0x11003345), 0, 0,
    ENDIAN(0x1122c245, 0x11c23345), 0, 194,
    ENDIAN(0x11220445, 0x11043345), 0, 4,
    ENDIAN(0x11220f45, 0x110f3345), 0, 15,
    ENDIAN(0x11224445, 0x11443345), 0, 68,
};
#endif

#if defined ALL
// From the sketch constant_overwritten_in_part.
static NOINLINE uint64_t procedures_85978436_use(uint8_t *p) {
  return LOAD(uint32_t, p) + 1;
}
NOINLINE uint64_t procedures_85978436(uint8_t x) {
  union Bytes16 u = {{0}};
  __asm__ volatile("" : : "r"(u.u8) : "memory");
  u.u32[0] = 0x11223344;
  u.u8[8] = x;
  return procedures_85978436_use(u.u8);
}
static const uint64_t procedures_85978436_inputs[] = {
    0x11223345, 0, 0,
    0x11223345, 0, 1,
    0x11223345, 0, 68,
    0x11223345, 0, 254,
    0x11223345, 0, 101,
    0x11223345, 0, 253,
    0x11223345, 0, 128,
    0x11223345, 0, 127,
    0x11223345, 0, 255,
    0x11223345, 0, 8,
    0x11223345, 0, 9,
    0x11223345, 0, 67,
};
#endif

#if defined ALL
// From the sketch constant_passed_on.
static NOINLINE uint64_t procedures_2980293_inner(uint32_t a, uint32_t x) {
  return (uint64_t)a * 3 + x;
}
static NOINLINE uint64_t procedures_2980293_outer(uint32_t a, uint32_t x) {
  return procedures_2980293_inner(100 - a, x) ^ 1;
}
NOINLINE uint64_t procedures_2980293(uint32_t x) {
  return procedures_2980293_outer(200, x) + procedures_2980293_outer(200, x + 1);
}
static const uint64_t procedures_2980293_inputs[] = {
    0x5fffffdab, 0, 1,
    0x7fffffda5, 0, 0xfffffffe,
    0x6fffffda7, 0, 0xffffffff,
    0x6fffffda9, 0, 0x80000000,
    0x5fffffdad, 0, 2,
    0x6fffffda7, 0, 0x7fffffff,
    0x5fffffda9, 0, 0,
    0x7f74231ff, 0, 0xfba11a2b,
    0x5fffffe73, 0, 101,
    0x5ffffff3b, 0, 201,
    0x5fffffdb1, 0, 4,
    0x5fffffdaf, 0, 3,
};
#endif

#if defined ALL
// From the sketch constant_passed_on.
static NOINLINE uint64_t procedures_54010587_inner(uint32_t a, uint32_t x) {
  return (uint64_t)a * 3 + x;
}
static NOINLINE uint64_t procedures_54010587_outer(uint32_t a, uint32_t x) {
  return procedures_54010587_inner(100 - a, x) ^ 1;
}
NOINLINE uint64_t procedures_54010587(uint32_t x) {
  return procedures_54010587_outer(200, x) + procedures_54010587_outer(x, x + 1);
}
static const uint64_t procedures_54010587_inputs[] = {
    0x2ffffff9d, 0, 100,
    0x400000000, 0, 0xffffffff,
    0x300000001, 0, 0,
    0x580000000, 0, 0x7fffffff,
    0x5ffffff9a, 0, 101,
    0x5488a3c11, 0, 0xb775c3f0,
    0x2fffffffe, 0, 1,
    0x5045ee5d4, 0, 0xfba11a2b,
    0x580000001, 0, 0x80000000,
    0x500000003, 0, 0xfffffffe,
    0x2ffffffff, 0, 2,
    0x5ffffff39, 0, 200,
};
#endif

#if defined ALL
// From the sketch constant_passed_on.
static NOINLINE uint64_t procedures_54478840_inner(int64_t a, uint32_t x) {
  return (uint64_t)a * 3 + x;
}
static NOINLINE uint64_t procedures_54478840_outer(int64_t a, uint32_t x) {
  return procedures_54478840_inner(90 / a, x) ^ 1;
}
NOINLINE uint64_t procedures_54478840(uint32_t x) {
  return procedures_54478840_outer(200, x) + procedures_54478840_outer(200, x + 1);
}
static const uint64_t procedures_54478840_inputs[] = {
    1, 0, 0,
    359, 0, 179,
    0x100000001, 0, 0x80000000,
    0xffffffff, 0, 0xffffffff,
    0xffffffff, 0, 0x7fffffff,
    0x1fffffffd, 0, 0xfffffffe,
    5, 0, 2,
    3, 0, 1,
    0x1fffffffb, 0, 0xfffffffd,
    0xe60858e5, 0, 0x73042c72,
    17, 0, 8,
    15, 0, 7,
};
#endif

#if defined ALL
// From the sketch constant_passed_on.
static NOINLINE uint64_t procedures_56744439_inner(int32_t a, uint32_t x) {
  return (uint64_t)a * 3 + x;
}
static NOINLINE uint64_t procedures_56744439_outer(uint32_t a, uint32_t x) {
  return procedures_56744439_inner(100 - a, x) ^ 1;
}
NOINLINE uint64_t procedures_56744439(uint32_t x) {
  return procedures_56744439_outer(200, x) + procedures_56744439_outer(200, x + 1);
}
static const uint64_t procedures_56744439_inputs[] = {
    0xfffffda7, 0, 0xffffffff,
    -1, 0, 299,
    0x16eeb8589, 0, 0xb775c3f0,
    -599, 0, 0,
    0xfffffda7, 0, 0x7fffffff,
    1, 0, 300,
    -597, 0, 1,
    0x1f74231ff, 0, 0xfba11a2b,
    -3, 0, 298,
    0x1fffffda5, 0, 0xfffffffe,
    -595, 0, 2,
    0xfffffda9, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch constant_passed_on.
static NOINLINE uint64_t procedures_68357089_inner(uint32_t a, uint32_t x) {
  return (uint64_t)a * 3 + x;
}
static NOINLINE uint64_t procedures_68357089_outer(uint32_t a, uint32_t x) {
  return procedures_68357089_inner(100 - a, x) ^ 1;
}
NOINLINE uint64_t procedures_68357089(uint32_t x) {
  return procedures_68357089_outer(200, x) + procedures_68357089_outer(6, x + 1);
}
static const uint64_t procedures_68357089_inputs[] = {
    0x4ffffffeb, 0, 0xfffffffe,
    0x2fffffff1, 0, 1,
    0x3ffffffef, 0, 0x80000000,
    0x2fffffff3, 0, 2,
    0x3ffffffed, 0, 0xffffffff,
    0x3ffffffed, 0, 0x7fffffff,
    0x2ffffffef, 0, 0,
    0x4f7423445, 0, 0xfba11a2b,
    0x300000221, 0, 281,
    0x3000000b9, 0, 101,
    0x300000017, 0, 20,
    0x2fffffff9, 0, 5,
};
#endif

#if defined ALL
// From the sketch field_set_from_pointer_arithmetic.
struct procedures_66931316_Cursor {
  uint32_t *at;
  uint64_t n;
};
static NOINLINE uint64_t procedures_66931316_inner(struct procedures_66931316_Cursor *c) {
  return c[0].at[0] + c[0].n;
}
static NOINLINE uint64_t procedures_66931316_outer(uint32_t *p, uint64_t k) {
  struct procedures_66931316_Cursor c;
  c.at = p;
  c.n = k > 1;
  return procedures_66931316_inner(&c);
}
NOINLINE uint64_t procedures_66931316(uint32_t x) {
  a8_u32[2] = x;
  int32_t t = (int32_t)procedures_66931316_outer(a8_u32 + 0, 1);
  return t;
}
static const uint64_t procedures_66931316_inputs[] = {
    0xd451d21442ce7e4b, 80, 0xfffffffd,
    0x73ed3e29e5b031fc, 232, 0xffffffff,
    0x8583ad2eb3383f97, 38, 1,
    0x47b9915df96fa615, 89, 0,
    0x5d0f8fe914f1cef7, 192, 2,
    0xef38d144cf077a0a, 159, 9,
    0xc0a7f990eb83a109, 22, 0x7fffffff,
    0xbf0328afd7345432, 80, 0xfffffffe,
    0xe4b22db5d41a06a0, 106, 0x80000000,
    0x962923bcd4f6cb86, 26, 0xfffffffd,
    0xcb5def05530a615c, 178, 2,
    0x4346fdec99538460, 194, 0,
};
static const uint64_t procedures_66931316_palette[] = {4, 0x42164d04, 0, 0xfffffffe, 0xffffffff, 0, 1, 7};
static const struct Array procedures_66931316_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch fields_computed_from_arguments.
struct procedures_33620375_From {
  uint32_t a;
  uint32_t b;
};
struct procedures_33620375_To {
  int32_t a;
  int32_t b;
};
static NOINLINE uint64_t procedures_33620375_inner(struct procedures_33620375_To *p) {
  return (uint64_t)p[0].a * 1000 + p[0].b;
}
static NOINLINE uint64_t procedures_33620375_outer(struct procedures_33620375_From p, uint32_t k, uint32_t x) {
  struct procedures_33620375_To t_;
  t_.a = -k;
  t_.b = p.b ^ 6;
  return procedures_33620375_inner(&t_);
}
NOINLINE uint64_t procedures_33620375(uint32_t x) {
  struct procedures_33620375_From s;
  s.a = 1;
  s.b = -2;
  return procedures_33620375_outer(s, -5, x);
}
static const uint64_t procedures_33620375_inputs[] = {
    4992, 0, 0xfffffffa,
    4992, 0, 0,
    4992, 0, 1,
    4992, 0, 0x80001,
    4992, 0, 0x7fffffff,
    4992, 0, 6,
    4992, 0, 0xfffffffb,
    4992, 0, 0xffffffff,
    4992, 0, 0x80000000,
    4992, 0, 0xe7b2fd12,
    4992, 0, 40,
    4992, 0, 5999,
};
#endif

#if defined ALL
// From the sketch fields_computed_from_arguments.
struct procedures_3446154_From {
  uint32_t a;
  uint32_t b;
};
struct procedures_3446154_To {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint64_t procedures_3446154_inner(struct procedures_3446154_To *p) {
  return (uint64_t)p[0].a * 1000 + p[0].b;
}
static NOINLINE uint64_t procedures_3446154_outer(struct procedures_3446154_From p, uint32_t k, uint32_t x) {
  struct procedures_3446154_To t_;
  t_.a = -k;
  t_.b = p.b ^ 6;
  return procedures_3446154_inner(&t_);
}
NOINLINE uint64_t procedures_3446154(uint32_t x) {
  struct procedures_3446154_From s;
  s.a = 1;
  s.b = -2;
  return procedures_3446154_outer(s, -5, x);
}
static const uint64_t procedures_3446154_inputs[] = {
    0x100001380, 0, 0xfffffffa,
    0x100001380, 0, 0,
    0x100001380, 0, 1,
    0x100001380, 0, 0x80001,
    0x100001380, 0, 0x7fffffff,
    0x100001380, 0, 6,
    0x100001380, 0, 0xfffffffb,
    0x100001380, 0, 0xffffffff,
    0x100001380, 0, 0x80000000,
    0x100001380, 0, 0xe7b2fd12,
    0x100001380, 0, 40,
    0x100001380, 0, 5999,
};
#endif

#if defined ALL
// From the sketch fields_computed_from_arguments.
struct procedures_70637858_From {
  uint32_t a;
  uint32_t b;
};
struct procedures_70637858_To {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint64_t procedures_70637858_inner(struct procedures_70637858_To *p) {
  return (uint64_t)p[0].a * 1000 + p[0].b;
}
static NOINLINE uint64_t procedures_70637858_outer(struct procedures_70637858_From p, uint32_t k, uint32_t x) {
  struct procedures_70637858_To t_;
  p.b = x;
  t_.a = -k;
  t_.b = p.b ^ 6;
  return procedures_70637858_inner(&t_);
}
NOINLINE uint64_t procedures_70637858(uint32_t x) {
  struct procedures_70637858_From s;
  s.a = 1;
  s.b = -2;
  return procedures_70637858_outer(s, -5, x);
}
static const uint64_t procedures_70637858_inputs[] = {
    0x100001384, 0, 0xfffffffa,
    5007, 0, 1,
    10000, 0, 5006,
    0x100001385, 0, 0xfffffffb,
    5001, 0, 7,
    5006, 0, 0,
    0x80001381, 0, 0x7fffffff,
    0x100001381, 0, 0xffffffff,
    0x8000138e, 0, 0x80000000,
    5000, 0, 6,
    10001, 0, 5007,
    9999, 0, 4993,
};
#endif

#if defined ALL
// From the sketch fields_computed_from_arguments.
struct procedures_70705083_From {
  uint8_t a;
  uint8_t b;
};
struct procedures_70705083_To {
  uint8_t a;
  uint8_t b;
};
static NOINLINE uint64_t procedures_70705083_inner(struct procedures_70705083_To *p) {
  return (uint64_t)p[0].a * 1000 + p[0].b;
}
static NOINLINE uint64_t procedures_70705083_outer(struct procedures_70705083_From p, uint8_t k, uint32_t x) {
  struct procedures_70705083_To t_;
  t_.a = 9 - k;
  t_.b = 7 - p.a;
  return procedures_70705083_inner(&t_);
}
NOINLINE uint64_t procedures_70705083(uint32_t x) {
  struct procedures_70705083_From s;
  s.a = x;
  s.b = 2;
  return procedures_70705083_outer(s, -5, x);
}
static const uint64_t procedures_70705083_inputs[] = {
    14007, 0, 0,
    14006, 0, 1,
    14128, 0, 135,
    14001, 0, 6,
    14000, 0, 0xffffff07,
    14255, 0, 0x80000008,
    14135, 0, 1152,
    14008, 0, 0x7fffffff,
    14011, 0, 0xfffffffc,
    14008, 0, 0xffffffff,
    14198, 0, 0x376a8a41,
    14007, 0, 0x80000000,
};
#endif

#if defined ALL
// From the sketch fields_computed_from_arguments.
struct procedures_84119732_From {
  uint32_t a;
  uint32_t b;
};
struct procedures_84119732_To {
  int8_t a;
  int8_t b;
};
static NOINLINE uint64_t procedures_84119732_inner(struct procedures_84119732_To *p) {
  return (uint64_t)p[0].a * 1000 + p[0].b;
}
static NOINLINE uint64_t procedures_84119732_outer(struct procedures_84119732_From p, uint32_t k, uint32_t x) {
  struct procedures_84119732_To t_;
  t_.a = -k;
  t_.b = p.b ^ 6;
  return procedures_84119732_inner(&t_);
}
NOINLINE uint64_t procedures_84119732(uint32_t x) {
  struct procedures_84119732_From s;
  s.a = 1;
  s.b = -2;
  return procedures_84119732_outer(s, -5, x);
}
static const uint64_t procedures_84119732_inputs[] = {
    4992, 0, 0xfffffffa,
    4992, 0, 0,
    4992, 0, 1,
    4992, 0, 0x80001,
    4992, 0, 0x7fffffff,
    4992, 0, 6,
    4992, 0, 0xfffffffb,
    4992, 0, 0xffffffff,
    4992, 0, 0x80000000,
    4992, 0, 0xe7b2fd12,
    4992, 0, 40,
    4992, 0, 5999,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_11596968_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_11596968_walk(struct procedures_11596968_Step *p, int32_t n) {
  struct procedures_11596968_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].a;
  next.b = p[0].a;
  uint32_t r = procedures_11596968_walk(p, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_11596968(int32_t n) {
  struct procedures_11596968_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_11596968_walk(&s, n);
}
static const uint64_t procedures_11596968_inputs[] = {
    24687, 0, 4,
    39, 0, 0,
    197, 0, 1,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_31661118_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_31661118_walk(struct procedures_31661118_Step *p, int32_t n) {
  struct procedures_31661118_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].a;
  next.b = n;
  uint32_t r = procedures_31661118_walk(p, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_31661118(int32_t n) {
  struct procedures_31661118_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_31661118_walk(&s, n);
}
static const uint64_t procedures_31661118_inputs[] = {
    24687, 0, 4,
    39, 0, 0,
    197, 0, 1,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_53005341_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_53005341_walk(struct procedures_53005341_Step *p, int32_t n) {
  struct procedures_53005341_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].a;
  next.b = p[0].b;
  uint32_t r = procedures_53005341_walk(p, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_53005341(int32_t n) {
  struct procedures_53005341_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_53005341_walk(&s, n);
}
static const uint64_t procedures_53005341_inputs[] = {
    24687, 0, 4,
    39, 0, 0,
    197, 0, 1,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_5563001_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_5563001_walk(struct procedures_5563001_Step *p, int32_t n) {
  struct procedures_5563001_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].a + 1;
  next.b = p[0].b;
  uint32_t r = procedures_5563001_walk(p, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_5563001(int32_t n) {
  struct procedures_5563001_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_5563001_walk(&s, n);
}
static const uint64_t procedures_5563001_inputs[] = {
    24687, 0, 4,
    39, 0, 0,
    197, 0, 1,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_57912715_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_57912715_walk(struct procedures_57912715_Step *p, int32_t n) {
  struct procedures_57912715_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].a;
  next.b = p[0].b;
  uint32_t r = procedures_57912715_walk(&next, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_57912715(int32_t n) {
  struct procedures_57912715_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_57912715_walk(&s, n);
}
static const uint64_t procedures_57912715_inputs[] = {
    24687, 0, 4,
    197, 0, 1,
    39, 0, 0,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch fields_in_recursion.
struct procedures_96562471_Step {
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_96562471_walk(struct procedures_96562471_Step *p, int32_t n) {
  struct procedures_96562471_Step next;
  if (n <= 0)
    return p[0].a * 16 + p[0].b;
  next.a = p[0].b;
  next.b = p[0].b;
  uint32_t r = procedures_96562471_walk(p, n - 1);
  return r * 5 + p[0].a;
}
NOINLINE uint32_t procedures_96562471(int32_t n) {
  struct procedures_96562471_Step s;
  s.a = 2;
  s.b = 7;
  return procedures_96562471_walk(&s, n);
}
static const uint64_t procedures_96562471_inputs[] = {
    24687, 0, 4,
    39, 0, 0,
    197, 0, 1,
    4937, 0, 3,
    987, 0, 2,
};
#endif

#if defined ALL
// From the sketch function_found_pure.
static uint32_t procedures_76398562_count;
static NOINLINE uint32_t procedures_76398562_inner(uint32_t x, uint32_t *p) {
  return ASM_LOAD(uint32_t, p);
}
static NOINLINE uint32_t procedures_76398562_outer(uint32_t x, uint32_t *p) {
  uint32_t r = procedures_76398562_inner(x, p);
  return r + 1;
}
NOINLINE uint32_t procedures_76398562(uint32_t *p, uint32_t x) {
  uint32_t r = procedures_76398562_inner(x, p);
  g_u32 += 2;
  uint32_t s = procedures_76398562_inner(x, p);
  return r * 31 + s + procedures_76398562_count;
}
static const uint64_t procedures_76398562_inputs[] = {
    0x5e01c547e9789d89, 179, 0, 8,
    0x2e7cf18007826c25, 111, 0, 0xb170d0a3,
    0x94012e2ff0fb1130, 73, 0, 0xffffffff,
    0xca009736f87d84d7, 231, 0, 0xffffffe0,
    0x4012e2ff0fb1839e, 16, 0, 897,
    0xd1c37ce1a834f315, 218, 0, 0,
    0x5a705ea61ae3bddb, 175, 0, 7,
    0x6a0a089780564a67, 118, 0, 1,
    0x5e01c547e9789d89, 179, 0, 0x80000000,
    0x4012e2ff0fb1839e, 16, 0, 0xffffffff,
    0xd1c37ce1a834f315, 170, 0, 0x5aee0b0d,
    0x5e01c547e9789d89, 32, 0, 0xffffffe1,
};
static const uint64_t procedures_76398562_palette[] = {0xfffffffe, 0, -5, 0xb170d0a3, 0xaca206d, 1, 0xb170d0a3, 1};
static const struct Array procedures_76398562_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch function_found_pure.
static uint32_t procedures_91760600_count;
static NOINLINE uint32_t procedures_91760600_inner(uint32_t x, uint32_t *p) {
  procedures_91760600_count++;
  return x + procedures_91760600_count;
}
static NOINLINE uint32_t procedures_91760600_outer(uint32_t x, uint32_t *p) {
  uint32_t r = procedures_91760600_inner(x, p);
  return r + 1;
}
NOINLINE uint32_t procedures_91760600_entry(uint32_t *p, uint32_t x) {
  uint32_t r = procedures_91760600_inner(x, p);
  g_u32 += 2;
  uint32_t s = procedures_91760600_inner(x, p);
  uint32_t t = r * 31;
  uint32_t t2 = t + s;
  uint32_t t3 = t2 + procedures_91760600_count;
  return t3;
}
NOINLINE uint32_t procedures_91760600(uint32_t *p, uint32_t x) {
  uint32_t outcome = procedures_91760600_entry(p, x);
  procedures_91760600_count = 0;
  return outcome;
}
static const uint64_t procedures_91760600_inputs[] = {
    0x7807153ea5e26229, 160, 0, 0xfffffffe,
    0x5e01c547e9789da8, 81, 0, 0,
    0x94012e2ff0fb114f, 211, 0, 0xffffffff,
    0x903ff26c70fb950f, 32, 0, 0x80000021,
    0xf202f377da73b27a, 17, 0, 1,
    0x7ea0c8a6cfe52d7, 120, 0, 2,
    0x860421c6cb68a20c, 64, 0, 0xfffffe6c,
    0x728abf3874af2166, 42, 0, 0x2c3d2143,
    0x94012e4ef0fb098f, 172, 0, 0xfffffffd,
    0x903ff26c70fb896f, 32, 0, 30,
    0x94012e2ff0fb8d4f, 83, 0, 31,
    0x903ff26c70fb858f, 32, 0, 29,
};
static const uint64_t procedures_91760600_palette[] = {0, 0, 0, 0, 3, 0x80000000, 2, 30};
static const struct Array procedures_91760600_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch function_found_to_allocate.
uint32_t * procedures_57124453_last;
static NOINLINE uint32_t * procedures_57124453_make(int32_t c) {
  uint32_t *p = (uint32_t *)malloc((2) * sizeof(uint32_t));
  procedures_57124453_last = p;
  return p;
}
static NOINLINE uint32_t * procedures_57124453_outer(int32_t c) {
  uint32_t *p = procedures_57124453_make(c);
  return p;
}
NOINLINE uint32_t procedures_57124453_entry(uint32_t x, int32_t c) {
  procedures_57124453_last = a4_u32;
  uint32_t *p = procedures_57124453_outer(c);
  p[0] = x;
  procedures_57124453_last[0] = 5;
  uint32_t r = p[0];
  if (1)
    free(p);
  procedures_57124453_last = (uint32_t *)0;
  return r;
}
NOINLINE uint32_t procedures_57124453(uint32_t x, int32_t c) {
  uint32_t outcome = procedures_57124453_entry(x, c);
  procedures_57124453_last = 0;
  return outcome;
}
static const uint64_t procedures_57124453_inputs[] = {
    0xa99371453c349b, 66, 0xfffffff5, 0,
    0x3a31d52d7661d2cd, 165, 0xffffffff, 1,
    0x7b66bbec34dabec9, 18, 7, 0,
    0x4177cc059031ac79, 228, 0xfffffffe, 0,
    0x9b253f0cf9b3aab1, 122, 0, 0,
    0xebcb33c8949e92c3, 76, 1, 0,
    0x98d907d2bf6e4094, 201, 2, 1,
    0xebcc77a789a2fda0, 58, 32767, 0,
    0xc023c50846aefd2e, 43, 9, 0,
    0x1a365ff1a0f7a6a, 235, 9, 1,
    0x18f85dcf0000009b, 236, 1, 0,
    0x41083d2279a1a2c7, 153, 1, 0,
};
static const uint64_t procedures_57124453_palette[] = {-10, 1, 0xffffffff80000000, 2, 5, 0x7ffffffe, 1, 0x80000000};
static const struct Array procedures_57124453_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch function_found_to_allocate.
uint32_t * procedures_99092191_last;
static NOINLINE uint32_t * procedures_99092191_make(int32_t c) {
  uint32_t *p = (uint32_t *)calloc(2, sizeof(uint32_t));
  return p;
}
static NOINLINE uint32_t * procedures_99092191_outer(int32_t c) {
  uint32_t *p = procedures_99092191_make(c);
  return p;
}
NOINLINE uint32_t procedures_99092191_entry(uint32_t x, int32_t c) {
  procedures_99092191_last = a4_u32;
  uint32_t *p = procedures_99092191_make(c);
  p[0] = x;
  procedures_99092191_last[0] = 5;
  uint32_t r = p[0];
  if (1)
    free(p);
  procedures_99092191_last = (uint32_t *)0;
  return (uint8_t)r;
}
NOINLINE uint32_t procedures_99092191(uint32_t x, int32_t c) {
  uint32_t outcome = procedures_99092191_entry(x, c);
  procedures_99092191_last = 0;
  return outcome;
}
static const uint64_t procedures_99092191_inputs[] = {
    0x6944eb3b5a89ac31, 114, 0x471fbcac, 0,
    0xebc8d0a5a73aa7c, 182, 1, 1,
    0x26277cefcfad49d5, 81, 0, 0,
    0x33165657c7cb9960, 231, 0xffffffff, 0,
    0x6200bb89796f8151, 9, 0xf4fbb40c, 1,
    0x7cdb1e8ab8a1aab4, 133, 5, 1,
    0xebc8d0a5a73aa5d, 86, 0x80000000, 1,
    0xf5f212607f81079b, 203, 0, 0,
    0xa3b94f3f842779f7, 149, 0, 1,
    0xc2df83cdd197432, 125, 0, 1,
    0xe921c73c3f98a4b3, 222, 2, 1,
    0x4920bc221551f303, 147, 1, 1,
};
static const uint64_t procedures_99092191_palette[] = {1, -2, 3, 0xe96a16bf, 0x8000001, 3, 0x80000000, 2};
static const struct Array procedures_99092191_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch known_bits_of_argument.
static NOINLINE uint64_t procedures_47669307_inner(uint8_t a) {
  return a & 7;
}
static NOINLINE uint64_t procedures_47669307_outer(uint8_t a) {
  return procedures_47669307_inner(a & 243) + 1;
}
NOINLINE uint64_t procedures_47669307(uint8_t x) {
  uint64_t t = procedures_47669307_outer(x | 129) * 999;
  uint64_t t2 = t + procedures_47669307_outer(x | 131);
  return t2;
}
static const uint64_t procedures_47669307_inputs[] = {
    2002, 0, 253,
    4000, 0, 7,
    4000, 0, 242,
    4000, 0, 2,
    2002, 0, 0,
    2002, 0, 1,
    4000, 0, 127,
    4000, 0, 255,
    4000, 0, 254,
    4000, 0, 131,
    2002, 0, 5,
    2002, 0, 244,
};
#endif

#if defined ALL
// From the sketch known_bits_of_argument.
static NOINLINE uint64_t procedures_62015489_inner(int8_t a) {
  return a | 8;
}
static NOINLINE uint64_t procedures_62015489_outer(uint8_t a) {
  return procedures_62015489_inner(a & 243) + 1;
}
NOINLINE uint64_t procedures_62015489(uint8_t x) {
  return procedures_62015489_outer(x & 112) + procedures_62015489_outer(x & 48);
}
static const uint64_t procedures_62015489_inputs[] = {
    82, 0, 199,
    18, 0, 128,
    178, 0, 255,
    18, 0, 9,
    146, 0, 96,
    18, 0, 1,
    114, 0, 214,
    18, 0, 0,
    18, 0, 3,
    114, 0, 56,
    82, 0, 47,
    146, 0, 111,
};
#endif

#if defined ALL
// From the sketch known_bits_of_argument.
static NOINLINE uint64_t procedures_89155234_inner(int64_t a) {
  return a % 4;
}
static NOINLINE uint64_t procedures_89155234_outer(int64_t a) {
  return procedures_89155234_inner(a >> 1) + 1;
}
NOINLINE uint64_t procedures_89155234(int64_t x) {
  return procedures_89155234_outer(x | 129) * 999 + procedures_89155234_outer(x & 114);
}
static const uint64_t procedures_89155234_inputs[] = {
    2, 0, -2,
    2998, 0, 516,
    -1996, 0, 0x8000000000000002,
    -998, 0, -3,
    3998, 0, 0x7fffffffffffffff,
    1000, 0, 1,
    3998, 0, 999,
    2, 0, -1,
    1000, 0, 0x8000000000000000,
    1000, 0, 0,
    2000, 0, 2,
    2000, 0, 114,
};
#endif

#if defined ALL
// From the sketch load_in_another_type.
static NOINLINE uint64_t procedures_31280627_inner(uint8_t *p) {
  return LOAD(uint16_t, p + 0) > 1;
}
static NOINLINE uint64_t procedures_31280627_outer(uint8_t *p) {
  return LOAD(uint16_t, p) * 2 + procedures_31280627_inner(p);
}
NOINLINE uint64_t procedures_31280627(uint8_t *p) {
  return procedures_31280627_outer(p);
}
static const uint64_t procedures_31280627_inputs[] = {
    0, 80, 1,
    ENDIAN(0x28166098c87dd411, 0x28166098c87e11d3), 75, 0,
    ENDIAN(0x6eb57e1369425636, 0x6eb57e136944bfca), 232, 0,
    ENDIAN(0xffa4765f7241b27f, 0xffa4765f7271b44d), 36, 0,
    ENDIAN(0x6a708cc9798825ce, 0x6a708cc97988a152), 87, 0,
    0, 122, 2,
    0x857e62251bffc2cb, 32, 0,
    ENDIAN(0x4ff51cc596b73bb, 0x4ff51cc596a3ef1), 112, 1,
    0x9e682c57aac841e5, 73, 2,
    0xb19e647deff0d2ff, 208, 1,
    ENDIAN(0x7762ace8edbef576, 0x7762ace8edbd82ea), 162, 3,
    ENDIAN(0x9bd99945a67e56a6, 0x9bd99945a67ddb22), 117, 2,
};
static const uint64_t procedures_31280627_palette[] = {0, -3, 0, 118, 0, 0, 1, 128};
static const struct Array procedures_31280627_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_in_another_type.
static NOINLINE uint64_t procedures_70376774_inner(uint8_t *p) {
  return LOAD(uint32_t, p + 1) != 0;
}
static NOINLINE uint64_t procedures_70376774_outer(uint8_t *p) {
  return LOAD(uint32_t, p) * 2 + p[0];
}
NOINLINE uint64_t procedures_70376774(uint8_t *p) {
  return procedures_70376774_outer(p);
}
static const uint64_t procedures_70376774_inputs[] = {
    ENDIAN(0xd6d1d892060885de, 0xd6d1d89425cc8fee), 42, 1,
    ENDIAN(0x4ff51cc5bd63f6d, 0x4ff51cd8f6caa37), 112, 2,
    ENDIAN(0xebb8617780d98332, 0xebb86177049bc1ae), 47, 0,
    ENDIAN(0x36169457e0f893f9, 0x3616944a4ba9f589), 234, 1,
    ENDIAN(0xa17b8e97a56098a1, 0xa17b8eb6676098df), 91, 3,
    ENDIAN(0x76791d334b3e9cb1, 0x76791d334bf83f73), 85, 0,
    ENDIAN(0xf7d733a8fba909cc, 0xf7d733a939e6cb8e), 53, 1,
    ENDIAN(0x86e12baa1e258862, 0x86e12baa1e256962), 218, 1,
    ENDIAN(0x92665fda52a53f97, 0x92665ff899208651), 33, 0,
    ENDIAN(0x84e260c897fbb207, 0x84e260cea4c6e1f9), 34, 1,
    ENDIAN(0xe8264192f678d687, 0xe8264193229ea387), 120, 3,
    ENDIAN(0xfdf75f8ae1f13057, 0xfdf75f8b5df12fdb), 95, 1,
};
static const uint64_t procedures_70376774_palette[] = {1, 128, -2, 255, 0, 1, -1, 255};
static const struct Array procedures_70376774_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_in_another_type.
static NOINLINE uint64_t procedures_72355913_inner(uint8_t *p) {
  return LOAD(uint8_t, p + 0) > 1;
}
static NOINLINE uint64_t procedures_72355913_outer(uint8_t *p) {
  return LOAD(uint16_t, p) * 2 + procedures_72355913_inner(p + 1);
}
NOINLINE uint64_t procedures_72355913(uint8_t *p) {
  return procedures_72355913_outer(p);
}
static const uint64_t procedures_72355913_inputs[] = {
    ENDIAN(0x302699fd87502625, 0x302699fd8715c4c1), 24, 0,
    0x7ac2c51a6e2cf7f8, 224, 2,
    ENDIAN(0xa617d5f3711e9459, 0xa617d5f3715b5f51), 163, 0,
    0x2b5f591cc11c60a2, 139, 0,
    ENDIAN(0x649c85cd57086c87, 0x649c85cd56cba18f), 9, 1,
    ENDIAN(0x329fe13eb70fed9f, 0x329fe13eb7077c19), 130, 0,
    ENDIAN(0x1e01d66fcea1cf9f, 0x1e01d66fce8f3c45), 78, 1,
    ENDIAN(0xafc228de112d0acd, 0xafc228de112c8f49), 144, 3,
    ENDIAN(0xfa8c30695f35fe5b, 0xfa8c30695f4e5be5), 6, 1,
    0x53a9df05451ce46d, 38, 1,
    0xf5858a34dc59f00f, 164, 3,
    ENDIAN(0xdeb0c0c6e52b84b7, 0xdeb0c0c6e568cb33), 69, 3,
};
static const uint64_t procedures_72355913_palette[] = {-2, 230, 1, 2, 1, 1, -1, 254};
static const struct Array procedures_72355913_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_moved_through_calls.
struct procedures_23502179_Pair {
  uint32_t a;
  uint32_t b;
};
struct procedures_23502179_Pair procedures_23502179_g[2];
static NOINLINE uint32_t procedures_23502179_inner(struct procedures_23502179_Pair *p) {
  return p[0].b * 3;
}
static NOINLINE uint32_t procedures_23502179_outer(struct procedures_23502179_Pair *p, int32_t c) {
  uint32_t r = 0;
  procedures_23502179_g[0].a = 5;
  procedures_23502179_g[0].b = 6;
  return r + procedures_23502179_inner(p);
}
NOINLINE uint32_t procedures_23502179_entry(uint32_t x, int32_t c) {
  procedures_23502179_g[0].a = x;
  procedures_23502179_g[0].b = x + 1;
  procedures_23502179_g[1].a = 8;
  return procedures_23502179_outer(procedures_23502179_g, c);
}
NOINLINE uint32_t procedures_23502179(uint32_t x, int32_t c) {
  uint32_t outcome = procedures_23502179_entry(x, c);
  procedures_23502179_g[0] = (struct procedures_23502179_Pair){0};
  procedures_23502179_g[1] = (struct procedures_23502179_Pair){0};
  return outcome;
}
static const uint64_t procedures_23502179_inputs[] = {
    18, 0, 0, 1,
    18, 0, 5, 0,
    18, 0, 2, 0,
    18, 0, 0xffffffff, 0,
    18, 0, 0xfffffffd, 1,
    18, 0, 0x7fffffff, 0,
    18, 0, 1, 1,
    18, 0, 0xffffffe0, 0,
    18, 0, 0xfffffffe, 0,
    18, 0, 0x80000000, 0,
    18, 0, 65, 1,
    18, 0, 0x4c6e6b45, 0,
};
#endif

#if defined ALL
// From the sketch load_moved_through_calls.
struct procedures_61325529_Pair {
  uint32_t a;
  uint32_t b;
};
struct procedures_61325529_Pair procedures_61325529_g[2];
static NOINLINE uint32_t procedures_61325529_inner(struct procedures_61325529_Pair *p) {
  return p[0].b * 3;
}
static NOINLINE uint32_t procedures_61325529_outer(struct procedures_61325529_Pair *p, int32_t c) {
  uint32_t r = p[0].a;
  return r + procedures_61325529_inner(p);
}
NOINLINE uint32_t procedures_61325529_entry(uint32_t x, int32_t c) {
  procedures_61325529_g[0].a = x;
  procedures_61325529_g[0].b = x + 1;
  procedures_61325529_g[1].a = 8;
  return procedures_61325529_outer(procedures_61325529_g, c);
}
NOINLINE uint32_t procedures_61325529(uint32_t x, int32_t c) {
  uint32_t outcome = procedures_61325529_entry(x, c);
  procedures_61325529_g[0] = (struct procedures_61325529_Pair){0};
  procedures_61325529_g[1] = (struct procedures_61325529_Pair){0};
  return outcome;
}
static const uint64_t procedures_61325529_inputs[] = {
    19, 0, 4, 0,
    0xffffffff, 0, 0xffffffff, 1,
    0xfffffffb, 0, 0xfffffffe, 1,
    0x7fffffff, 0, 0xdfffffff, 0,
    7, 0, 1, 0,
    0xffffffff, 0, 0x7fffffff, 1,
    3, 0, 0, 1,
    3, 0, 0x80000000, 1,
    15, 0, 3, 1,
    0xfffffffb, 0, 0x7ffffffe, 1,
    11, 0, 2, 1,
    0xffffffff, 0, 0xffffffff, 0,
};
#endif

#if defined ALL
// From the sketch load_moved_to_caller.
static NOINLINE int32_t procedures_34524818_touch(int16_t *q) {
  q[0]++;
  return 0;
}
static NOINLINE uint64_t procedures_34524818_use(int16_t *p, int16_t *q, int32_t c) {
  return p[1];
}
NOINLINE uint64_t procedures_34524818(int16_t *p, int16_t *q, int32_t c) {
  return procedures_34524818_use(p, q, c);
}
static const uint64_t procedures_34524818_inputs[] = {
    0xc95578e41196c587, 34, 3, 3, 2,
    0xf413f34ecfb39a28, 216, 0, 0, 1,
    0x40cf3dfee99b7b4b, 15, 3, 1, 0,
    0x8583ad2eb3383f97, 164, 2, 0, 1,
    0x72126ff481655698, 223, 0, 1, 1,
    0x42b98c0d90aa8ff8, 36, 2, 0, 0,
    0x88881dff11f9fa33, 213, 0, 2, 1,
    0xf2d17bb2cdb87a29, 92, 0, 1, 1,
    0xc7cc18293c548ef3, 99, 0, 2, 1,
    0xca3d766c3cd62693, 114, 2, 2, 1,
    0x97d69d39fdc712d0, 28, 3, 1, 1,
    0x988c1bf1c88b2038, 75, 2, 0, 0,
};
static const uint64_t procedures_34524818_palette[] = {32766, 0, 1, 1, 2, 3, 1, 19519};
static const struct Array procedures_34524818_arrays[] = {{a8_i16, 8, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_moved_to_caller.
static NOINLINE int32_t procedures_42627212_touch(int16_t *q) {
  q[0]++;
  return 0;
}
static NOINLINE uint64_t procedures_42627212_use(int16_t *p, int16_t *q, int32_t c) {
  q[0] = 5;
  return p[0];
}
NOINLINE uint64_t procedures_42627212(int16_t *p, int16_t *q, int32_t c) {
  return procedures_42627212_use(p, q, c);
}
static const uint64_t procedures_42627212_inputs[] = {
    0x5a03cb4018373252, 70, 1, 2, 0,
    0xdac22dd42e7b74f1, 7, 3, 0, 1,
    0x5025985edb220a94, 215, 0, 3, 2,
    0x42914dc419d75a34, 24, 2, 0, 2,
    0x5d1cf5268152c161, 230, 0, 3, 1,
    0xa7c6ed2ea4ab8905, 42, 2, 1, 2,
    0xedb18294ec0dcee3, 163, 1, 0, 1,
    0x7a7699f1cb68e715, 64, 0, 2, 0,
    0xeece154816859745, 142, 1, 1, 0,
    0x5f2c48aadbef9208, 77, 3, 2, 0,
    0x5787109ba7a66de8, 46, 2, 3, 1,
    0xf39b1ea28fc20975, 211, 3, 1, 2,
};
static const uint64_t procedures_42627212_palette[] = {9, 0, 5, 32767, 2, 0x7ffffffe, -1, 4};
static const struct Array procedures_42627212_arrays[] = {{a8_i16, 8, I16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch load_moved_to_caller.
OPAQUE int32_t procedures_92092470_touch(int8_t *q) {
  q[0]++;
  return 0;
}
static NOINLINE uint64_t procedures_92092470_use(int8_t *p, int8_t *q, int32_t c) {
  return p[0];
}
NOINLINE uint64_t procedures_92092470(int8_t *p, int8_t *q, int32_t c) {
  return procedures_92092470_use(p, q, c);
}
static const uint64_t procedures_92092470_inputs[] = {
    0x823a73997211d412, 51, 2, 1, 0,
    0xdad67d3976c496e1, 179, 2, 0, 2,
    0xf5f37539512466a, 88, 2, 0, 1,
    0x3e32abaaf75d008e, 177, 1, 1, 2,
    0xd7d65b94b8ab061, 33, 0, 2, 1,
    0x50657e001e3228da, 231, 3, 1, 1,
    0xae4c1e103ab4b6bd, 5, 1, 1, 2,
    0xbbe744a189d87ba2, 25, 3, 3, 0,
    0xef7a7c49fe34610b, 70, 3, 1, 0,
    0x45ed640c64115078, 30, 0, 2, 2,
    0x6565d43a329258e7, 220, 3, 0, 2,
    0x705a06e9ec0ebcac, 106, 0, 2, 2,
};
static const uint64_t procedures_92092470_palette[] = {7, 4, 3, 128, 9, 120, 128, -1};
static const struct Array procedures_92092470_arrays[] = {{a8_i8, 8, I8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch loads_of_callee.
struct procedures_16359215_Link {
  uint32_t *to;
  uint32_t a;
  uint32_t b;
};
static NOINLINE uint32_t procedures_16359215_get(struct procedures_16359215_Link *p, int32_t i) {
  return p[0].a;
}
static NOINLINE uint32_t procedures_16359215_outer(struct procedures_16359215_Link *p, int32_t i) {
  return procedures_16359215_get(p + 0, i) + 1;
}
NOINLINE uint32_t procedures_16359215(uint32_t x, int32_t i) {
  uint32_t v[2] = {x, x + 1};
  struct procedures_16359215_Link s[3] = {{v, 1, 2}, {v + 1, 3, 4}, {v, 5, 6}};
  s[0].b = x;
  s[1].b = x + 5;
  s[1].a = x + 6;
  return procedures_16359215_get(s, i);
}
static const uint64_t procedures_16359215_inputs[] = {
    1, 0, 2, 0,
    1, 0, 0xc6e1faab, 1,
    1, 0, 0xffffffff, 0,
    1, 0, 0x80000000, 0,
    1, 0, 5, 0,
    1, 0, 0, 1,
    1, 0, 0xfffffffa, 1,
    1, 0, 1, 0,
    1, 0, 6, 1,
    1, 0, 0x7fffffff, 0,
    1, 0, 0xfffffffb, 1,
    1, 0, 0xfffffffe, 0,
};
#endif

#if defined ALL
// From the sketch local_lives_through_sibling_call.
uint32_t * procedures_80674952_kept;
OPAQUE uint32_t procedures_80674952_look(uint32_t *p, uint32_t x) {
  uint32_t own[24] = {0};
  own[x & 15] = 1;
  __asm__ volatile("" : : "r"(own) : "memory");
  uint32_t r = p[0] + (procedures_80674952_kept != (uint32_t *)0 ? procedures_80674952_kept[0] : 0) + own[3];
  procedures_80674952_kept = (uint32_t *)0;
  return r;
}
NOINLINE uint32_t procedures_80674952_entry(uint32_t x, int32_t n) {
  uint32_t v[4];
  v[0] = x;
  {
    uint32_t gone = x;
    __asm__ volatile("" : : "r"(&gone) : "memory");
  }
  __asm__ volatile("" : : "r"(v) : "memory");
  return procedures_80674952_look(&g_u32, x);
}
NOINLINE uint32_t procedures_80674952(uint32_t x, int32_t n) {
  uint32_t outcome = procedures_80674952_entry(x, n);
  procedures_80674952_kept = 0;
  return outcome;
}
static const uint64_t procedures_80674952_inputs[] = {
    0xd608da678f5b00e8, 118, 0, 3,
    0xca009717f87d88b7, 5, 0x6a11ef3, 2,
    0, 89, 8, 3,
    0x9a7bc35016876638, 195, 1, 1,
    0x2e7cf18007827768, 63, 0xfffffffd, 1,
    0x647c5a680f04eed0, 171, 0x80000000, 3,
    0xca009717f87d8898, 197, 0xffffffff, 4,
    0x28025c5fe1f62260, 176, 0x80000004, 3,
    0x647c5a680f04eed0, 171, 0x7fffffff, 3,
    0xca009717f87d8898, 197, 1, 4,
    0xcba416c944f07f80, 85, 0, 1,
    0xba0ec157444256d8, 40, 0, 1,
};
static const uint64_t procedures_80674952_palette[] = {0, 8, 0x80000001, 4, 4, 4, 9, 0xe47f9e50};
static const struct Array procedures_80674952_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch local_lives_through_tail_call.
uint32_t * procedures_25376853_kept;
static NOINLINE uint32_t procedures_25376853_walk(uint32_t *p, uint32_t x, int32_t n) {
  uint32_t local[2] = {x * 3, n};
  if (n <= 0) {
    uint32_t r = p[0] + (procedures_25376853_kept != (uint32_t *)0 ? procedures_25376853_kept[0] : 0) + local[x & 1];
    procedures_25376853_kept = (uint32_t *)0;
    return r;
  }
  return procedures_25376853_walk(p, x + p[0], n - 1);
}
NOINLINE uint32_t procedures_25376853_entry(uint32_t x, int32_t n) {
  uint32_t v = 5;
  return procedures_25376853_walk(&v, x, n);
}
NOINLINE uint32_t procedures_25376853(uint32_t x, int32_t n) {
  uint32_t outcome = procedures_25376853_entry(x, n);
  procedures_25376853_kept = 0;
  return outcome;
}
static const uint64_t procedures_25376853_inputs[] = {
    35, 0, 0xfffffffb, 3,
    0x80000023, 0, 0x80000000, 2,
    5, 0, 4, 1,
    0xffffffff, 0, 0xfffffffe, 0,
    5, 0, 1, 2,
    5, 0, 0x7fffffff, 0,
    5, 0, 0xffffffff, 0,
    35, 0, 5, 1,
    5, 0, 0xfffffffe, 1,
    35, 0, 0, 2,
    5, 0, 2, 3,
    0xffffffff, 0, 0xfffffff4, 2,
};
#endif

#if defined ALL
// From the sketch narrow_fields_as_arguments.
struct procedures_34235799_Mixed {
  uint16_t a;
  int32_t b : 8;
  uint32_t c : 9;
  uint16_t d;
};
static NOINLINE int64_t procedures_34235799_use(struct procedures_34235799_Mixed m) {
  return m.d * 2 + m.c;
}
NOINLINE int64_t procedures_34235799(int8_t x, int32_t y) {
  struct procedures_34235799_Mixed m = {x, y, y >> 3, x / 2};
  return procedures_34235799_use(m);
}
static const uint64_t procedures_34235799_inputs[] = {
    8, 0, 8, 0xffffffff80000000,
    509, 0, 0, -17,
    4, 0, 3, 16,
    1, 0, 1, 8,
    517, 0, 7, -2,
    0x200f7, 0, -127, 0x23c4bba9,
    0, 0, 1, 0,
    0x1fffe, 0, -2, 0xffffffff80000001,
    0x1fffc, 0, -5, 0xffffffff80000001,
    538, 0, 127, 0xfffffffff6c9bce4,
    527, 0, 16, -1,
    4, 0, 5, 0xffffffff80000000,
};
#endif

#if defined ALL
// From the sketch narrowed_tail_result.
struct procedures_31389111_Bits {
  uint64_t b : 63;
};
OPAQUE uint64_t procedures_31389111_inner(uint64_t x) {
  return x;
}
NOINLINE uint64_t procedures_31389111(uint64_t x) {
  struct procedures_31389111_Bits s;
  uint64_t r = procedures_31389111_inner(x);
  s.b = r;
  return (uint64_t)s.b;
}
static const uint64_t procedures_31389111_inputs[] = {
    0x7fffffff7fffffff, 0, 0xffffffff7fffffff,
    1, 0, 1,
    0x7fffffff80000000, 0, 0xffffffff80000000,
    0x7fffffffffffffff, 0, -1,
    0, 0, 0x8000000000000000,
    0x7fffffff, 0, 0x7fffffff,
    0xcd0407253a27e32, 0, 0xcd0407253a27e32,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff,
    0, 0, 0,
    2, 0, 2,
    0x7d23bb4911883af3, 0, 0xfd23bb4911883af3,
    0x72e95f0a1d666b53, 0, 0x72e95f0a1d666b53,
};
#endif

#if defined ALL
// From the sketch narrowed_tail_result.
struct procedures_82550413_Bits {
  int32_t b : 32;
};
OPAQUE int32_t procedures_82550413_inner(int32_t x) {
  return x;
}
NOINLINE int32_t procedures_82550413(int32_t x) {
  struct procedures_82550413_Bits s;
  int32_t r = procedures_82550413_inner(x);
  s.b = r;
  return s.b;
}
static const uint64_t procedures_82550413_inputs[] = {
    0x7ffffffe, 0, 0x7ffffffe,
    1, 0, 1,
    0x7fffffff, 0, 0x7fffffff,
    32767, 0, 32767,
    0xffffffff80000000, 0, 0xffffffff80000000,
    0xffffffffaa8fea96, 0, 0xffffffffaa8fea96,
    -32767, 0, -32767,
    0, 0, 0,
    8, 0, 8,
    32768, 0, 32768,
    6, 0, 6,
    32766, 0, 32766,
};
#endif

#if defined ALL
// From the sketch operand_after_recursion.
static NOINLINE uint32_t procedures_62785264_walk(uint32_t x, int32_t n) {
  if (n <= 0) {
    g_u32 += 5;
    return x;
  }
  uint32_t early = g_u32;
  uint32_t r = procedures_62785264_walk(x + 1, n - 1);
  uint32_t y = early;
  return y - r;
}
NOINLINE uint32_t procedures_62785264(uint32_t x, int32_t n) {
  return procedures_62785264_walk(x, n);
}
static const uint64_t procedures_62785264_inputs[] = {
    0x5004b8bfc3ec4406, 203, 0xfffffffe, 4,
    0x5e01c557697899c8, 207, 0x7fffffff, 4,
    0xba0ec166c44253d1, 88, 0x7ffffffe, 2,
    0x860421a7cb6ebbac, 206, 1, 2,
    0x3d115e91efd21668, 210, 0xc680ffa2, 1,
    0xf202f396da73a965, 11, 5, 3,
    0x860421a7cb6ebb8d, 206, 0, 2,
    0xbc038a9f52f133ed, 117, 0x80000005, 4,
    0xf202f377da73aa7c, 185, 1, 0,
    0x65ebd1f15676e026, 120, 0xb1023b28, 1,
    0xe405e6efb4e75517, 154, 0xffffffff, 3,
    0x94576adfbcbbf388, 192, 0x80000000, 2,
};
static const uint64_t procedures_62785264_palette[] = {0xe58f8ae2, 5, 4, 0x8209a301, 0x9fea0892, 2, 2, 8};
static const struct Array procedures_62785264_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch operand_after_recursion.
static NOINLINE uint32_t procedures_76623946_walk(uint32_t x, int32_t n) {
  if (n <= 0) {
    g_u32 += 5;
    return x;
  }
  uint32_t early = g_u32;
  uint32_t r = procedures_76623946_walk(x + 1, n - 1);
  uint32_t y = x * 3;
  return x + y;
}
NOINLINE uint32_t procedures_76623946(uint32_t x, int32_t n) {
  return procedures_76623946_walk(x, n);
}
static const uint64_t procedures_76623946_inputs[] = {
    0x968a7ae30e4b2e25, 162, 0xffffffff, 4,
    0x5004b8bfc3ec43c8, 159, 0x80000000, 3,
    0xf202f396da73a965, 44, 0x7ffffffe, 2,
    0xca009736f87d87de, 237, 0xfffffffb, 0,
    0xbc038a8fd2f1344a, 197, 3, 3,
    0xf202f396da73a965, 112, 0xfffffffe, 1,
    0x28025c7ee1f62168, 38, 0x7fffffff, 1,
    0x5e01c547e978998a, 230, 1, 0,
    0x3d115e91efd21760, 210, 2, 4,
    0xf202f377da73aa5d, 112, 0, 1,
    0x5b624ea68041f7f1, 132, 0xffffffff, 0,
    0x24d5732a539439c9, 68, 0x80000000, 2,
};
static const uint64_t procedures_76623946_palette[] = {4, 0xfffffffe, 0, 0xb2087cc, 0x7fffffff, 4, -1, 0};
static const struct Array procedures_76623946_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch other_value_returned_after_call.
OPAQUE uint32_t procedures_77600536_inner(uint32_t x) {
  g_u32 += x;
  return x * 3;
}
NOINLINE uint32_t procedures_77600536(uint32_t x, uint32_t y) {
  uint32_t r = y;
  if (x & 1) {
    r = procedures_77600536_inner(x);
  } else {
    r = procedures_77600536_inner(y);
  }
  return r;
}
static const uint64_t procedures_77600536_inputs[] = {
    0xe405e6efb4e7568b, 64, 4, 5,
    0xd713fcf68be6fb26, 12, 0xfffffffd, 0xfffffffd,
    372, 33, 0, 4,
    0x3932263afba3ebf7, 150, 0x183d2410, 0,
    0x2cdfcf83389a9918, 48, 0xfffffffe, 0x80000000,
    93, 231, 1, 0xffffffff,
    0x94012e4ef0fb1038, 235, 0, 0xfffffffe,
    0x2e7cf1800782772a, 83, 0xffffffff, 6,
    0x860421a7cb6ebc66, 140, 3, 0xffff0000,
    0x647c5a680f04eeb1, 231, 0xfffffffe, 0xffffffff,
    0x67a9520258c548c, 153, 0xfffffffd, 65537,
    0xbc038a8fd2f13390, 97, 0, 2,
};
static const uint64_t procedures_77600536_palette[] = {0, 0x7fffffff, -1, 4, 0, 3, 2, 4};
static const struct Array procedures_77600536_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch other_value_returned_after_call.
OPAQUE uint32_t procedures_95043362_inner(uint32_t x) {
  g_u32 += x;
  return x * 3;
}
NOINLINE uint32_t procedures_95043362(uint32_t x, uint32_t y) {
  uint32_t r = y;
  if (x & 1) {
    r = procedures_95043362_inner(x);
  } else {
    procedures_95043362_inner(y);
  }
  g_u32 = 1;
  return r;
}
static const uint64_t procedures_95043362_inputs[] = {
    0xca00972390493538, 118, 0x753ebfcb, 7,
    0xca009717f87d8879, 32, 2, 0,
    0xca009730914183f8, 66, 0x990a5d8b, 2,
    0xca009736f87d883b, 1, 0, 0xfffffffe,
    0xca009736f87d885a, 59, 8, 0xffffffff,
    0xca009717f87d88f5, 85, 2, 4,
    0xca009717f87d8898, 4, 0xfffffffe, 1,
    0xca009717f87d88d6, 124, 1, 0xf26ac8ab,
    0xca009727787d885a, 214, 0xfffffffc, 0x7fffffff,
    0xca009736f87d881c, 124, 0xffffffff, 0xf26ac8ab,
    0xca009727787d881c, 80, 0x7fffffff, 0,
    0xca009717f87d8879, 59, 8, 0,
};
static const uint64_t procedures_95043362_palette[] = {0xfffffffe, 0x4d1ed04d, 0, 0, 8, -7681, 0, -1};
static const struct Array procedures_95043362_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch part_of_maybe_null.
struct procedures_90446806_Base {
  uint32_t a;
  uint32_t b;
};
struct procedures_90446806_Whole {
  uint32_t head;
  struct procedures_90446806_Base base;
};
static NOINLINE uint32_t procedures_90446806_inner(struct procedures_90446806_Base *p) {
  return p != (struct procedures_90446806_Base *)0 ? p[0].a * 10 + p[0].b : 99;
}
static NOINLINE uint32_t procedures_90446806_outer(struct procedures_90446806_Whole *p, struct procedures_90446806_Whole *q) {
  return procedures_90446806_inner(p != (struct procedures_90446806_Whole *)0 ? &p[0].base : (struct procedures_90446806_Base *)0) + 1;
}
NOINLINE uint32_t procedures_90446806(uint32_t x) {
  struct procedures_90446806_Whole s;
  s.base.a = 2;
  s.base.b = 3;
  uint32_t r = procedures_90446806_outer(&s, (x & 1) ? &s : (struct procedures_90446806_Whole *)0);
  return r * 100 + procedures_90446806_outer((struct procedures_90446806_Whole *)0, (struct procedures_90446806_Whole *)0);
}
static const uint64_t procedures_90446806_inputs[] = {
    2500, 0, 0x82de5c43,
    2500, 0, 100,
    2500, 0, 1,
    2500, 0, 0xffffffff,
    2500, 0, 0,
    2500, 0, 3,
    2500, 0, 0x7fffffff,
    2500, 0, 0x80000000,
    2500, 0, 0xffff8002,
    2500, 0, 0xd755d8cf,
    2500, 0, 0x94539559,
    2500, 0, 2,
};
#endif

#if defined ALL
// From the sketch pieces_of_one_argument.
struct procedures_76568303_Pair {
  uint32_t a;
  uint32_t b;
};
struct procedures_76568303_Whole {
  struct procedures_76568303_Pair one;
  struct procedures_76568303_Pair two;
};
static NOINLINE uint32_t procedures_76568303_inner(struct procedures_76568303_Pair p) {
  return p.a * 3 + p.b;
}
static NOINLINE uint32_t procedures_76568303_outer(struct procedures_76568303_Whole *w) {
  uint32_t r = w[0].two.a;
  uint32_t s = procedures_76568303_inner(w[0].one);
  uint32_t u = procedures_76568303_inner(w[0].one);
  return r + 5 * s + 7 * u + 0;
}
NOINLINE uint32_t procedures_76568303(uint32_t x, uint32_t y) {
  struct procedures_76568303_Whole w = {{x, y}, {y + 1, x + 2}};
  return procedures_76568303_outer(&w);
}
static const uint64_t procedures_76568303_inputs[] = {
    0xffffff88, 0, 0xfffffffd, 0xffffffff,
    1, 0, 0, 0,
    63, 0, 1, 2,
    0x7fffffa6, 0, 0x80000000, 0x7ffffff9,
    21, 0, 2, 0xfffffffc,
    0x8000000e, 0, 0x80000000, 0x80000001,
    0xfffffff1, 0, 1, 0xfffffffc,
    1, 0, 0x80000000, 0,
    0x80000138, 0, 0x80000009, 0x7fffffff,
    0xffffff7e, 0, 0xfffffffc, 1,
    96, 0, 3, 0xffffffff,
    13264, 0, 0xffffffff, 1023,
};
#endif

#if defined ALL
// From the sketch pointer_known_not_null.
static NOINLINE uint32_t procedures_29650914_inner(uint32_t *p) {
  return p != (uint32_t *)0 ? p[0] : 77;
}
static NOINLINE uint32_t procedures_29650914_outer(uint32_t *p, int32_t c) {
  return procedures_29650914_inner(p) + 1;
}
NOINLINE uint32_t procedures_29650914(uint32_t *p, int32_t c) {
  return procedures_29650914_outer(a8_u32 + (c & 3), c) * 3 + procedures_29650914_outer(a8_u32 + 1, c);
}
static const uint64_t procedures_29650914_inputs[] = {
    0x7ea460ffecd8464f, 165, 2, 4,
    0xd1af5cfbce12b3ff, 147, 1, 0x7fffffff,
    0xb7fe3fbb35c27dc3, 219, 0, 0xffffffff80000006,
    0x6c9e5742d8fd917f, 57, 2, 9,
    0xd6414f3a10be5943, 87, 3, 78,
    0xd1af5cfbce12b3a2, 147, 1, 0xffffffff80000001,
    0x14eab65fc8649448, 114, 1, 1,
    0x8bc57308b3daafe2, 227, 0, 0,
    0xd750d38ebf7f1268, 2, 2, 0x7fffffff,
    0xb7fe3f9c35c27f37, 219, 0, 0xffffffff80000000,
    0x8bc57308b3daaf28, 227, 0, -1,
    0x22366814dad57bfb, 131, 2, -2,
};
static const uint64_t procedures_29650914_palette[] = {0x731fe3d7, 4, 0xf425a969, 0xa364b1e, 1, 77, -8, 0xf122fd9};
static const struct Array procedures_29650914_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_known_not_null.
static NOINLINE uint32_t procedures_43385069_inner(uint32_t *p) {
  return p != (uint32_t *)0 ? p[0] : 77;
}
static NOINLINE uint32_t procedures_43385069_outer(uint32_t *p, int32_t c) {
  return procedures_43385069_inner(p) + 1;
}
NOINLINE uint32_t procedures_43385069(uint32_t *p, int32_t c) {
  return procedures_43385069_outer(a8_u32 + (c & 3), c) * 3 + procedures_43385069_outer((uint32_t *)0, c);
}
static const uint64_t procedures_43385069_inputs[] = {
    0x4ab6fd2289480ee6, 93, 3, 0xffffffff80000001,
    0x286b8fcd5951724b, 180, 3, 0x60434d7c,
    0x9512b0562b164585, 233, 1, 0xfffffffffdd75f7e,
    0x8bc57308b3dab87b, 227, 0, -1,
    0x4ab6fd2289480d72, 93, 3, 0xffffffff80000000,
    0x9947e98effb44f1e, 150, 0, 0x1ab9425c,
    0x4364154e82da2c42, 191, 3, 81,
    0x6e332220115ecb77, 166, 3, 1,
    0xd750d380cea284b2, 2, 2, 0x7fffffff,
    0xe87d9755fdea33d6, 6, 3, 0,
    0x6565d43a329269fa, 220, 0, 6,
    0x6c9e5742d8fd9ab3, 57, 2, 9,
};
static const uint64_t procedures_43385069_palette[] = {0x731fe3d7, 4, 0xf425a969, 0xa364b1e, 1, 77, -8, 0xf122fd9};
static const struct Array procedures_43385069_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_known_not_null.
static NOINLINE uint32_t procedures_56298327_inner(uint32_t *p) {
  return p != (uint32_t *)0 ? p[0] : 77;
}
static NOINLINE uint32_t procedures_56298327_outer(uint32_t *p, int32_t c) {
  return procedures_56298327_inner(p) + 1;
}
NOINLINE uint32_t procedures_56298327(uint32_t *p, int32_t c) {
  return procedures_56298327_outer(a8_u32 + (c & 3), c) * 3 + procedures_56298327_outer(p, c);
}
static const uint64_t procedures_56298327_inputs[] = {
    0x6c9e5742d8fd9103, 57, 2, 9,
    0xd1af5cfbce12b3ff, 147, 1, 0x7fffffff,
    0x55172c6752eac04f, 198, 2, 0x761066d4,
    0xd6414f3a10be5962, 87, 3, 78,
    0x4ab6fd228948045d, 93, 3, 0xffffffff80000002,
    0xe87d975338584380, 6, 3, 0,
    0x9512b0562b163c8f, 233, 1, 0xfffffffffdd75f7b,
    0x9947e98b1cf51e3d, 150, 0, 0x1ab9425c,
    0x6e332220115ec5c6, 166, 3, 1,
    0x7ea460ffecd845b4, 165, 2, 4,
    0xd750d38ebf7f1268, 2, 2, 0x7fffffff,
    0xb7fe3f9c35c27f94, 219, 0, 0xffffffff80000000,
};
static const uint64_t procedures_56298327_palette[] = {0x731fe3d7, 4, 0xf425a969, 0xa364b1e, 1, 77, -8, 0xf122fd9};
static const struct Array procedures_56298327_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_known_not_null.
static NOINLINE uint32_t procedures_8226671_inner(uint32_t *p) {
  return p != (uint32_t *)0 ? p[0] : 77;
}
static NOINLINE uint32_t procedures_8226671_outer(uint32_t *p, int32_t c) {
  return procedures_8226671_inner((c & 2) ? p : (uint32_t *)0) + 1;
}
NOINLINE uint32_t procedures_8226671(uint32_t *p, int32_t c) {
  return procedures_8226671_outer(a8_u32 + (c & 3), c) * 3 + procedures_8226671_outer(a8_u32 + 1, c);
}
static const uint64_t procedures_8226671_inputs[] = {
    0xd1af5cfbce12b3ff, 147, 1, 0x7fffffff,
    0x14eab65b84eb823a, 114, 1, -1,
    0x4ab6fd22894804ba, 93, 3, 0xffffffff8000004b,
    0x286b8fbf6407f130, 180, 3, 0x60434d2e,
    0x9512b0562b163c32, 233, 1, 0xfffffffffdd75f7e,
    0x6c9e5742d8fdb64f, 57, 2, 9,
    0xb7fe3f9c35c2a464, 219, 0, 0xffffffff80000000,
    0xb5dcab43529195fc, 210, 2, 0x7fffff16,
    0x6e332220115edc8a, 166, 3, 1,
    0x7ea460ffecd845f2, 165, 2, 3,
    0x22366814dad5a0ea, 131, 2, 0,
    0x4364154e82da2235, 191, 3, 2,
};
static const uint64_t procedures_8226671_palette[] = {0x731fe3d7, 3, 0xf425a969, 0xa364b1e, 0, 78, -1, 0xf122fd9};
static const struct Array procedures_8226671_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_known_not_null.
static NOINLINE uint32_t procedures_95176955_inner(uint32_t *p) {
  return p != (uint32_t *)0 ? p[0] : 77;
}
static NOINLINE uint32_t procedures_95176955_outer(uint32_t *p, int32_t c) {
  return procedures_95176955_inner(p) + 1;
}
NOINLINE uint32_t procedures_95176955(uint32_t *p, int32_t c) {
  return procedures_95176955_outer(a8_u32 + (c & 3), c) * 3 + procedures_95176955_outer((c & 1) ? a8_u32 : (uint32_t *)0, c);
}
static const uint64_t procedures_95176955_inputs[] = {
    0x22366814dad584f1, 131, 2, -2,
    0x4ab6fd2289480555, 93, 3, 0xffffffff80000001,
    0x286b8fcd5951724b, 180, 3, 0x60434d7c,
    0x6c9e5742d8fd90e4, 57, 2, 9,
    0x4ab6fd2289480d72, 93, 3, 0xffffffff80000000,
    0x8bc57308b3daaf66, 227, 0, -1,
    0x4364154e82da22ef, 191, 3, 81,
    0x14eab6676ad4fbba, 114, 1, 1,
    0x9947e98effb44f1e, 150, 0, 0x1ab9425c,
    0xd750d38ebf7f1268, 2, 2, 0x7fffffff,
    0xe87d9755fdea33d6, 6, 3, 0,
    0xb7fe3fbb35c27e7d, 219, 0, 0xffffffff80000055,
};
static const uint64_t procedures_95176955_palette[] = {0x731fe3d7, 4, 0xf425a969, 0xa364b1e, 1, 77, -8, 0xf122fd9};
static const struct Array procedures_95176955_arrays[] = {{a8_u32, 8, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pointer_recursion.
static NOINLINE uint16_t * procedures_49484820_walk(uint16_t *p, int32_t n) {
  if (n <= 0)
    return p;
  return procedures_49484820_walk(p + 1, n - 1) + 1;
}
NOINLINE int64_t procedures_49484820(uint16_t *p, int32_t n) {
  return (int64_t)((procedures_49484820_walk(p, n)) - (a32_u16));
}
static const uint64_t procedures_49484820_inputs[] = {
    0xab2a8bd0a83bfe43, 32, 5, 4,
    0xc699d0f27f468a8d, 60, 4, 0,
    0xd13fcfa10d52be61, 40, 8, 1,
    0x7d3d2a5932c7bac4, 163, 6, 3,
    0xf22428603665afa3, 119, 5, 2,
    0x69be7134a56c64b0, 107, 5, 2,
    0xed673553f9fa5145, 211, 7, 2,
    0xfae91a93a42d90e3, 100, 4, 1,
    0x72bf739b1876edee, 199, 4, 0,
    0x2f50043b3e250528, 224, 8, 3,
    0xd301ee138613f09c, 193, 6, 3,
    0xf9d7c6ed5cfa9a74, 41, 6, 1,
};
static const uint64_t procedures_49484820_palette[] = {65535, 1, 0, 5, 1, 7, 0, 9};
static const struct Array procedures_49484820_arrays[] = {{a32_u16, 32, U16, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch pure_returns_its_argument.
OPAQUE __attribute__((pure)) uint32_t * procedures_50991673_choose(uint32_t *p, uint32_t *q, int32_t c) {
  return p + c;
}
NOINLINE uint32_t procedures_50991673(uint32_t x, int32_t c) {
  uint32_t v[2] = {x, x};
  uint32_t w = 1;
  uint32_t *r = procedures_50991673_choose(v, &w, c);
  v[0] = 2;
  v[1] = 3;
  w = 4;
  r[0] += 8;
  uint32_t t = 16 * v[1];
  return v[0] + t + 256 * w;
}
static const uint64_t procedures_50991673_inputs[] = {
    1202, 0, 0xfffffffe, 1,
    1082, 0, 0, 0,
    1082, 0, 0x91569c73, 0,
    1202, 0, 1, 1,
    1082, 0, 255, 0,
    1082, 0, 0x43e615d0, 0,
    1202, 0, 0x7fffffff, 1,
    1202, 0, 0xae1b42de, 1,
    1082, 0, 0xfffffffe, 0,
    1202, 0, 7, 1,
    1082, 0, 0x9154c481, 0,
    1202, 0, 2, 1,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch quick_exit_split_off.
OPAQUE int32_t procedures_7458001_note_it(uint8_t *p) {
  g_u8 += p[0];
  return 0;
}
static uint8_t procedures_7458001_work(uint8_t x, uint8_t y, uint8_t *p) {
  uint8_t local = y;
  procedures_7458001_note_it(&local);
  if ((int)__builtin_expect(!!(x & 1), 1))
    return 0;
  for (int32_t i = 0; i < 4; i++) {
    procedures_7458001_note_it(a8_u8 + i);
    a8_u8[i + 1] ^= y;
  }
  procedures_7458001_note_it(p);
  procedures_7458001_note_it(p);
  procedures_7458001_note_it(a8_u8);
  return 0;
}
NOINLINE uint64_t procedures_7458001(uint8_t *p, uint8_t x, uint8_t y) {
  uint8_t r = procedures_7458001_work(x, y, p);
  uint8_t s = procedures_7458001_work(y, x, p + 1);
  return (r * 31) | s;
}
static const uint64_t procedures_7458001_inputs[] = {
    0x83bce27b4e1fb5ef, 159, 0, 0, 1,
    0xd4482557b18c9723, 113, 0, 4, 255,
    0x48c9bf7bb8bd0cf0, 46, 0, 15, 253,
    0x62a556e053c6d858, 193, 0, 222, 255,
    0x34134717e6112f4d, 108, 0, 255, 255,
    0x1766c079f55e7f42, 72, 0, 0, 57,
    0x76acbe7c3be9e94e, 235, 0, 0, 255,
    0x83071bd007811cb1, 100, 0, 104, 255,
};
static const uint64_t procedures_7458001_palette[] = {214, 1, 31, 5, -3, -2, 0, 4};
static const struct Array procedures_7458001_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

#if defined ALL && defined __GNUC__
// From the sketch quick_exit_split_off.
OPAQUE int32_t procedures_87146664_note_it(uint8_t *p) {
  g_u8 += p[0];
  return 0;
}
static uint8_t procedures_87146664_work(uint8_t x, uint8_t y, uint8_t *p) {
  uint8_t local = y;
  if ((int)__builtin_expect(!!(x & 1), 1))
    return 0;
  for (int32_t i = 0; i < 4; i++) {
    procedures_87146664_note_it(a8_u8 + i);
    a8_u8[i + 1] ^= y;
  }
  procedures_87146664_note_it(p);
  procedures_87146664_note_it(p);
  procedures_87146664_note_it(a8_u8);
  return 0;
}
NOINLINE uint64_t procedures_87146664(uint8_t *p, uint8_t x, uint8_t y) {
  uint8_t r = procedures_87146664_work(x, y, p);
  uint8_t s = procedures_87146664_work(y, x, p + 1);
  return (r * 31) | s;
}
static const uint64_t procedures_87146664_inputs[] = {
    0x5bba861b6c29940b, 159, 0, 0, 1,
    0xd4482557b18c9723, 113, 0, 4, 255,
    0xd0c2aa5c12daa744, 46, 0, 15, 253,
    0x5ebbc46f36691a4e, 193, 0, 222, 255,
    0x2f77471923196c7e, 72, 0, 0, 57,
    0xc8147547d70c403f, 108, 0, 255, 255,
    0x9e1802e3a0579232, 235, 0, 0, 255,
    0x9b632e6b7400466d, 100, 0, 104, 255,
};
static const uint64_t procedures_87146664_palette[] = {214, 1, 31, 5, -3, -2, 0, 4};
static const struct Array procedures_87146664_arrays[] = {{a8_u8, 8, U8, 'a'}, {&g_u8, 1, U8, 'g'}, {0}};
#endif

// From the sketch range_of_argument.
static NOINLINE int32_t procedures_42529449_inner(int64_t a) {
  return (a == 127) + 2 * (a / 16 == 0);
}
static NOINLINE int32_t procedures_42529449_outer(int64_t a) {
  return procedures_42529449_inner(-a) + 4;
}
NOINLINE int32_t procedures_42529449(int64_t x) {
  return procedures_42529449_outer(x & 15) * 8 + procedures_42529449_outer(x & 7);
}
static const uint64_t procedures_42529449_inputs[] = {
    54, 0, 8,
    54, 0, 0x78ccc67f699edb89,
    54, 0, -126,
    54, 0, 0,
    54, 0, 1,
    54, 0, -1,
    54, 0, 0x8000000000000001,
    54, 0, 0x8000000000000000,
    54, 0, 0x7fffffffffffffff,
    54, 0, 7,
    54, 0, 128,
    54, 0, 4,
};

#if defined ALL
// From the sketch range_of_argument.
static NOINLINE int32_t procedures_47809446_inner(int16_t a) {
  return (a < 0) + 2 * (a / 16 == 0);
}
static NOINLINE int32_t procedures_47809446_outer(int16_t a) {
  return procedures_47809446_inner(10 - a) + 4;
}
NOINLINE int32_t procedures_47809446(int16_t x) {
  return procedures_47809446_outer(x & 15) * 8 + procedures_47809446_outer(16);
}
static const uint64_t procedures_47809446_inputs[] = {
    55, 0, 1,
    63, 0, -5,
    55, 0, 16,
    55, 0, -23350,
    55, 0, 9,
    63, 0, -1,
    55, 0, 0,
    63, 0, 32767,
    55, 0, -32768,
    55, 0, 6,
    63, 0, -2,
    55, 0, 4,
};
#endif

#if defined ALL
// From the sketch range_of_argument.
static NOINLINE int32_t procedures_59595539_inner(uint64_t a) {
  return (a == 250) + 2 * (a / 16 == 0);
}
static NOINLINE int32_t procedures_59595539_outer(int16_t a) {
  return procedures_59595539_inner(10 - a) + 4;
}
NOINLINE int32_t procedures_59595539(int16_t x) {
  return procedures_59595539_outer(x & 15) * 8 + procedures_59595539_outer(x & 7);
}
static const uint64_t procedures_59595539_inputs[] = {
    38, 0, -3,
    54, 0, 250,
    54, 0, 9,
    54, 0, -32768,
    38, 0, -2,
    38, 0, 59,
    54, 0, 1,
    38, 0, 32767,
    54, 0, 0,
    38, 0, -1,
    54, 0, -250,
    54, 0, -41,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_constant_passed.
static NOINLINE double procedures_25379392_scaled(double a, double x) {
  return copysign(x, a * 2);
}
static NOINLINE double procedures_25379392_outer(double a, double x) {
  return procedures_25379392_scaled(-a, x);
}
NOINLINE double procedures_25379392(double x) {
  return procedures_25379392_outer(0.0, x) - 2 * procedures_25379392_outer(-0.0, x);
}
static double procedures_25379392_argument0[] = {(double)INFINITY, 3.0, (double)NAN, -3.0, (double)-INFINITY, -0x13ffffffffffffp-50, -128.0, 5.0, 0x1000001p-24, 0x1000000fffffffp-52, 0x1fffffffffffffp-52, 4.0};
static const uint64_t procedures_25379392_inputs[] = {
    0xfff0000000000000, 0, 0,
    0xc022000000000000, 0, 1,
    1, 0, 2,
    0xc022000000000000, 0, 3,
    0xfff0000000000000, 0, 4,
    0xc02dfffffffffffe, 0, 5,
    0xc078000000000000, 0, 6,
    0xc02e000000000000, 0, 7,
    0xc008000018000000, 0, 8,
    0xc008000017fffffe, 0, 9,
    0xc017ffffffffffff, 0, 10,
    0xc028000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_constant_passed.
static NOINLINE float procedures_99361914_scaled(float a, float x) {
  return copysignf(x, a);
}
static NOINLINE float procedures_99361914_outer(float a, float x) {
  return procedures_99361914_scaled(-a, x);
}
NOINLINE float procedures_99361914(float x) {
  return procedures_99361914_outer(0.0, x) - 2 * procedures_99361914_outer(0.0, x);
}
static float procedures_99361914_argument0[] = {-INFINITY, -2.0f, NAN, 4.0f, INFINITY, -0x1p-149f, 3.0f, 2.0f, 0x800001p-23f, -0x800001p-22f, 4.0f, -128.0f};
static const uint64_t procedures_99361914_inputs[] = {
    1, 0, 0,
    0x4000000000000000, 0, 1,
    1, 0, 2,
    0x4010000000000000, 0, 3,
    1, 0, 4,
    0x36a0000000000000, 0, 5,
    0x4008000000000000, 0, 6,
    0x4000000000000000, 0, 7,
    0x3ff0000020000000, 0, 8,
    0x4000000020000000, 0, 9,
    0x4010000000000000, 0, 10,
    0x4060000000000000, 0, 11,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch real_recursion.
static NOINLINE double procedures_49028851_walk(double x, int32_t n) {
  if (n <= 0)
    return x;
  return x + procedures_49028851_walk(x * -3, n - 1);
}
NOINLINE double procedures_49028851(double x, int32_t n) {
  return procedures_49028851_walk(x, n);
}
static double procedures_49028851_argument0[] = {(double)-INFINITY, 0x15555555555555p-54, 0.0, (double)NAN, 65536.0, -0.0, (double)INFINITY, -3.0, (double)-INFINITY, (double)INFINITY, 1.8014398509481984e+16, 0x1p-53};
static const uint64_t procedures_49028851_inputs[] = {
    1, 0, 0, 4,
    0xc01aaaaaaaaaaaab, 0, 1, 3,
    0, 0, 2, 0,
    1, 0, 3, 2,
    0x411c000000000000, 0, 4, 2,
    0x8000000000000000, 0, 5, 0,
    1, 0, 6, 2,
    0xc008000000000000, 0, 7, 0,
    0xfff0000000000000, 0, 8, 0,
    0x7ff0000000000000, 0, 9, 0,
    0x4350000000000000, 0, 10, 0,
    0x3cfe800000000000, 0, 11, 4,
};
#endif

#if defined ALL
// From the sketch record_split_into_arguments.
struct procedures_55386344_Pair {
  uint32_t a;
  int16_t b;
};
struct procedures_55386344_Whole {
  int32_t head;
  struct procedures_55386344_Pair in;
  uint32_t rest[6];
};
static NOINLINE uint64_t procedures_55386344_inner(struct procedures_55386344_Pair p) {
  return p.a * 3 + p.b;
}
static NOINLINE uint64_t procedures_55386344_outer(struct procedures_55386344_Whole *w, int32_t i) {
  uint64_t r = w[0].head;
  w[0].in.b = 3;
  return r * 1000 + procedures_55386344_inner(w[0].in) + 0;
}
NOINLINE uint64_t procedures_55386344(uint32_t x, uint32_t y, int32_t i) {
  struct procedures_55386344_Whole w = {1, {x, y}, {5, y}};
  uint64_t r = procedures_55386344_outer(&w, i);
  return r + w.in.b;
}
static const uint64_t procedures_55386344_inputs[] = {
    1018, 0, 4, 4, 0,
    0x160ddfc5, 0, 0xb2049e9d, 0, 1,
    1003, 0, 0xffffffff, 0xc556fb84, 0,
    0xbf722290, 0, 0x95260a36, 0x95260a35, 1,
    1009, 0, 1, 1, 1,
    0xb2afe075, 0, 0x3b8ff42d, 0x3b8ff42d, 1,
    0x800003ee, 0, 0x80000000, 0x7fffffff, 0,
    1006, 0, 0, 0xd947c, 0,
    1012, 0, 2, 0x80000000, 1,
    1003, 0, 0xffffffff, 0xffffffff, 1,
    1024, 0, 6, 1001, 1,
    1018, 0, 4, 0, 0,
};
#endif

// From the sketch record_split_into_arguments.
struct procedures_69863890_Pair {
  int16_t a;
  uint32_t b;
};
struct procedures_69863890_Whole {
  int8_t head;
  struct procedures_69863890_Pair in;
  uint32_t rest[6];
};
static NOINLINE uint64_t procedures_69863890_inner(struct procedures_69863890_Pair p) {
  return p.a;
}
static NOINLINE uint64_t procedures_69863890_outer(struct procedures_69863890_Whole *w, int32_t i) {
  uint64_t r = w[0].rest[1];
  return r * 1000 + procedures_69863890_inner(w[0].in) + w[0].in.a;
}
NOINLINE uint64_t procedures_69863890(int16_t x, uint32_t y, int32_t i) {
  struct procedures_69863890_Whole w = {1, {x, y}, {5, y}};
  uint64_t r = procedures_69863890_outer(&w, i);
  return r + w.in.b;
}
static const uint64_t procedures_69863890_inputs[] = {
    1003, 0, 1, 1, 0,
    -65534, 0, -32767, 0, 1,
    0x3e8ffa37286, 0, -32768, 0xffffe896, 0,
    -4995, 0, -5000, 5, 1,
    0xf4630, 0, 4, 1000, 1,
    0x3e8fffffc17, 0, 0, 0xffffffff, 1,
    0x3e15cfc423d, 0, 32767, 0xfe0c03e7, 1,
    14, 0, 7, 0, 0,
    0x1f47ffe, 0, -1, 32768, 0,
    2, 0, 1, 0, 1,
    -59530, 0, -32768, 6, 0,
    -1001, 0, -1001, 1, 0,
};

#if defined ALL
// From the sketch records_on_the_stack_of_last_call.
struct procedures_10871849_Big {
  uint64_t a;
  uint64_t b;
  uint64_t c;
};
OPAQUE uint64_t procedures_10871849_inner(struct procedures_10871849_Big s, struct procedures_10871849_Big t_) {
  return s.a + 3 * s.c + 9 * t_.a + 27 * t_.b + 81 * t_.c;
}
OPAQUE uint64_t procedures_10871849_outer(struct procedures_10871849_Big s, struct procedures_10871849_Big t_) {
  s.a = t_.c;
  return procedures_10871849_inner(t_, t_);
}
NOINLINE uint64_t procedures_10871849(uint64_t x, uint64_t y) {
  struct procedures_10871849_Big s = {x, 2, 3};
  struct procedures_10871849_Big t_ = {4, y, 6};
  return procedures_10871849_outer(s, t_);
}
static const uint64_t procedures_10871849_inputs[] = {
    625, 0, 0, 3,
    382, 0, 7, -6,
    -1643, 0, -81, -81,
    544, 0, 82, 0,
    0x8000000000000220, 0, 0x8000000000000226, 0x8000000000000000,
    1246, 0, 0, 26,
    517, 0, -1, -1,
    571, 0, 3, 1,
    490, 0, 1, -2,
    1273, 0, -1, 27,
    1300, 0, 82, 28,
    787, 0, 3, 9,
};
#endif

#if defined ALL
// From the sketch recursion_found_pure.
static uint32_t procedures_53480779_quiet(uint32_t x, uint8_t *p) {
  return x + p[0];
}
static uint32_t procedures_53480779_loud(uint32_t x, uint8_t *p) {
  p[0]++;
  return x;
}
static NOINLINE uint32_t procedures_53480779_walk(uint32_t x, Callback_u8 c, int32_t n) {
  if (n <= 0)
    return c(x, a8_u8);
  uint32_t r = procedures_53480779_walk(x + 1, c, n - 1);
  return r ^ n;
}
NOINLINE uint32_t procedures_53480779(uint32_t x, int32_t n) {
  uint32_t r = procedures_53480779_walk(x, procedures_53480779_quiet, n);
  uint32_t s = procedures_53480779_walk(x, procedures_53480779_quiet, n);
  uint32_t t = r * 31 + s;
  uint32_t t2 = t + a8_u8[0];
  return t2;
}
static const uint64_t procedures_53480779_inputs[] = {
    992, 92, 0, 2,
    0x412c4c55ffd07a2d, 90, 0xffffff12, 2,
    0x8583ad2eb3384757, 212, 0xfffffffe, 2,
    0, 194, 1, 2,
    0xcc557f376c5463a3, 100, 0x7fffffff, 1,
    0x4b16cfe5c6366b3e, 67, 0xffffffff, 0,
    0x705a06f997bb69ec, 106, 0xfc0b453d, 1,
    0x73a067f1f8635a15, 43, 0xfffffffd, 1,
    2976, 128, 0xfffffffe, 2,
    0xfdfb55fec6aed0bb, 239, 2, 0,
    0x9a11c4024381eab2, 180, 3, 1,
    0xffbcf65bf360ffd5, 184, 0x80000000, 1,
};
static const uint64_t procedures_53480779_palette[] = {0, -62, 0xfffffff080000000, 0xffffffff80000001, -32, 0xffffffff80000000, 2, 0};
static const struct Array procedures_53480779_arrays[] = {{a8_u8, 8, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch recursion_with_accumulator.
static NOINLINE int32_t procedures_24465516_walk(int32_t x, int32_t n) {
  if (n <= 0)
    return 1;
  int32_t r = procedures_24465516_walk(x + 1, n - 1);
  return r * 3 + x + r;
}
NOINLINE int32_t procedures_24465516(int32_t x, int32_t n) {
  return procedures_24465516_walk(x, n);
}
static const uint64_t procedures_24465516_inputs[] = {
    399, 0, -1, 4,
    -1559, 0, -79, 3,
    16, 0, -4, 3,
    7, 0, 3, 1,
    1, 0, 0, 0,
    0xffffffff80000004, 0, 0xffffffff80000000, 1,
    654, 0, 2, 4,
    569, 0, 1, 4,
    -20, 0, -8, 2,
    15, 0, -1, 2,
    1, 0, 0x7fffffff, 0,
    10, 0, -2, 2,
};
#endif

#if defined ALL
// From the sketch recursion_with_accumulator.
static NOINLINE int32_t procedures_3728396_walk(int32_t x, int32_t n) {
  if (n <= 0)
    return 1;
  int32_t r = procedures_3728396_walk(x + 1, n - 1);
  return r * 3 + x * r;
}
NOINLINE int32_t procedures_3728396(int32_t x, int32_t n) {
  return procedures_3728396_walk(x, n);
}
static const uint64_t procedures_3728396_inputs[] = {
    120, 0, -1, 4,
    0, 0, -4, 3,
    20, 0, -8, 2,
    0xffffffff80000003, 0, 0xffffffff80000000, 1,
    1680, 0, 2, 4,
    12, 0, 0, 2,
    1, 0, 0xffffffffa08ac67b, 0,
    6, 0, -1, 2,
    840, 0, 1, 4,
    2, 0, -2, 2,
    336, 0, 3, 3,
    1, 0, 0x7fffffff, 0,
};
#endif

#if defined ALL
// From the sketch recursion_with_accumulator.
static NOINLINE int32_t procedures_49452623_walk(int32_t x, int32_t n) {
  if (n <= 0)
    return 1;
  int32_t r = procedures_49452623_walk(x + 1, n - 1);
  return (r * 3 + x) ^ 1;
}
NOINLINE int32_t procedures_49452623(int32_t x, int32_t n) {
  return procedures_49452623_walk(x, n);
}
static const uint64_t procedures_49452623_inputs[] = {
    111, 0, -1, 4,
    -15, 0, -4, 3,
    0x7ffffffe, 0, 0x7ffffffc, 1,
    -12, 0, -5, 3,
    1, 0, 0, 0,
    -18, 0, -8, 2,
    7, 0, 3, 1,
    0xffffffff80000002, 0, 0xffffffff80000000, 1,
    191, 0, 1, 4,
    4, 0, -1, 2,
    1, 0, 0x7fffffff, 0,
    279, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch recursion_with_accumulator.
static NOINLINE uint32_t procedures_52724032_walk(uint32_t x, int32_t n) {
  if (n <= 0)
    return 1;
  uint32_t r = procedures_52724032_walk(x + 1, n - 1);
  return ~r;
}
NOINLINE uint32_t procedures_52724032(uint32_t x, int32_t n) {
  return procedures_52724032_walk(x, n);
}
static const uint64_t procedures_52724032_inputs[] = {
    1, 0, 0xffffffff, 4,
    0xfffffffe, 0, 0x80010000, 3,
    0xfffffffe, 0, 3, 1,
    1, 0, 0, 0,
    1, 0, 0xfffffffd, 2,
    1, 0, 0x80000000, 2,
    1, 0, 65536, 2,
    1, 0, 1, 4,
    1, 0, 0x7fffffff, 0,
    0xfffffffe, 0, 4, 1,
    1, 0, 0x554b1b74, 2,
    1, 0, 65536, 4,
};
#endif

#if defined ALL
// From the sketch recursion_with_accumulator.
static NOINLINE int32_t procedures_98423382_walk(int32_t x, int32_t n) {
  if (n <= 0)
    return 1;
  int32_t r = procedures_98423382_walk(x + 1, n - 1);
  return r * 3 + x;
}
NOINLINE int32_t procedures_98423382(int32_t x, int32_t n) {
  return procedures_98423382_walk(x, n);
}
static const uint64_t procedures_98423382_inputs[] = {
    143, 0, -1, 4,
    -17, 0, -5, 3,
    6, 0, 3, 1,
    0x7fffffff, 0, 0x7ffffffc, 1,
    -4, 0, -4, 3,
    1, 0, 0, 0,
    0xffffffff80000003, 0, 0xffffffff80000000, 1,
    223, 0, 1, 4,
    12, 0, 0, 2,
    8, 0, -1, 2,
    1, 0, 0x7fffffff, 0,
    263, 0, 2, 4,
};
#endif

#if defined ALL
// From the sketch recursion_with_two_accumulations.
static NOINLINE int32_t procedures_60210381_walk(int32_t x, int32_t n) {
  int32_t r = 0;
  if (n <= 0)
    return x;
  if (x & 1) {
    r = procedures_60210381_walk(x >> 1, n - 1);
    return r + x;
  }
  r = procedures_60210381_walk(x + 3, n - 1);
  return r + r;
}
NOINLINE int32_t procedures_60210381(int32_t x, int32_t n) {
  return procedures_60210381_walk(x, n);
}
static const uint64_t procedures_60210381_inputs[] = {
    22, 0, 4, 4,
    0xffffffffa96adba0, 0, 0xffffffffe3239e88, 2,
    -5, 0, -1, 4,
    0x506b2353, 0, 0x1ace6115, 4,
    -5, 0, -3, 1,
    0x7fffffff, 0, 0x7fffffff, 0,
    20, 0, 0, 4,
    0xffffffff80000000, 0, 0xffffffff80000000, 0,
    9, 0, 1, 3,
    2, 0, -2, 1,
    0, 0, 0, 0,
    14, 0, 2, 2,
};
#endif

#if defined ALL
// From the sketch recursion_with_two_accumulations.
static NOINLINE uint64_t procedures_8388493_walk(uint64_t x, int32_t n) {
  uint64_t r = 0;
  if (n <= 0)
    return x;
  if (x & 1) {
    r = procedures_8388493_walk(x >> 1, n - 1);
    return r;
  }
  r = procedures_8388493_walk(x + 3, n - 1);
  return r * r;
}
NOINLINE uint64_t procedures_8388493(uint64_t x, int32_t n) {
  return procedures_8388493_walk(x % 64, n);
}
static const uint64_t procedures_8388493_inputs[] = {
    0, 0, 0x8000000000000004, 4,
    83521, 0, -75, 4,
    1, 0, 4097, 3,
    4, 0, 66, 2,
    9, 0, 0x8000000000000000, 1,
    7, 0, 0x7fffffffffffffff, 3,
    81, 0, 0, 4,
    1, 0, 65, 0,
    0, 0, 1, 1,
    15, 0, -1, 2,
    81, 0, 6, 4,
    4, 0, 9, 1,
};
#endif

#if defined ALL
// From the sketch recursive_result_used_twice.
static NOINLINE uint32_t procedures_20024396_walk(uint32_t x, int32_t n) {
  if (n <= 0)
    return x;
  uint32_t r = procedures_20024396_walk(x + 1, n - 1);
  return r + x;
}
NOINLINE uint32_t procedures_20024396(uint32_t x, int32_t n) {
  return procedures_20024396_walk(x, n);
}
static const uint64_t procedures_20024396_inputs[] = {
    5, 0, 0xffffffff, 4,
    0xfffffffa, 0, 0xfffffffd, 3,
    2, 0, 0x7fffffff, 3,
    1, 0, 0, 1,
    0x7ffffffd, 0, 0x7ffffffe, 2,
    0xfffffff7, 0, 0xfffffffc, 2,
    0, 0, 0xffffffff, 2,
    0xffffffff, 0, 0xffffffff, 0,
    3, 0, 1, 1,
    35, 0, 5, 4,
    1, 0, 0x80000000, 1,
    3, 0, 0, 2,
};
#endif

#if defined ALL
// From the sketch recursive_result_used_twice.
static NOINLINE uint32_t procedures_66492150_walk(uint32_t x, int32_t n) {
  if (n <= 0)
    return x;
  uint32_t r = procedures_66492150_walk(x + 1, n - 1);
  return r * r;
}
NOINLINE uint32_t procedures_66492150(uint32_t x, int32_t n) {
  return procedures_66492150_walk(x, n);
}
static const uint64_t procedures_66492150_inputs[] = {
    0, 0, 0, 4,
    0x290d741, 0, 0x7fffffff, 4,
    1, 0, 0xfffffffe, 3,
    0xda851000, 0, 0x52e90fe6, 2,
    0, 0, 0xffffffff, 1,
    0xa5057d81, 0, 3, 4,
    0x80000000, 0, 0x80000000, 0,
    1, 0, 0xfffffffd, 2,
    1, 0, 0x7ffffffe, 1,
    4, 0, 1, 1,
    0xffffffff, 0, 0xffffffff, 0,
    0x100010, 0, 32768, 2,
};
#endif

#if defined ALL
// From the sketch result_converted_after_call.
OPAQUE bool procedures_46694533_inner(uint64_t x) {
  return x;
}
static NOINLINE bool procedures_46694533_outer(uint64_t x) {
  return procedures_46694533_inner(x);
}
NOINLINE uint64_t procedures_46694533(uint64_t x) {
  return procedures_46694533_outer(x);
}
static const uint64_t procedures_46694533_inputs[] = {
    1, 0, -2,
    0, 0, 0,
    1, 0, 7,
    1, 0, 2,
    1, 0, -1,
    1, 0, 1,
    1, 0, 0x8000000000000000,
    1, 0, 0xe821d67ede0aa0f3,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0x10000000,
    1, 0, 3,
    1, 0, 5,
};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch result_converted_after_call.
struct procedures_81016752_Bits {
  uint32_t b : 31;
  uint64_t w : 40;
};
OPAQUE float procedures_81016752_inner(uint64_t x) {
  return (int8_t)x;
}
static NOINLINE float procedures_81016752_outer(uint64_t x) {
  struct procedures_81016752_Bits s;
  s.b = procedures_81016752_inner(x);
  return s.b;
}
NOINLINE uint64_t procedures_81016752(uint64_t x) {
  return procedures_81016752_outer(x);
}
static const uint64_t procedures_81016752_inputs[] = {
    51, 0, 0x542b6e6de1bfb433,
    0, 0, 0,
    50, 0, 0x542b6e6de1bfb432,
    1, 0, 1,
    0, 0, 0x8000000000000000,
    5, 0, 5,
    3, 0, 3,
    49, 0, 0x542b6e6de1bfb431,
    9, 0, 9,
    2, 0, 2,
    6, 0, 6,
    18, 0, 0xbba03fd3aaf4312,
};
#endif

#if defined ALL
// From the sketch result_converted_after_call.
OPAQUE bool procedures_86041023_inner(uint64_t x) {
  return x;
}
static NOINLINE int16_t procedures_86041023_outer(uint64_t x) {
  return procedures_86041023_inner(x);
}
NOINLINE uint64_t procedures_86041023(uint64_t x) {
  return procedures_86041023_outer(x);
}
static const uint64_t procedures_86041023_inputs[] = {
    1, 0, -3,
    0, 0, 0,
    1, 0, 3,
    1, 0, 2,
    1, 0, 1,
    1, 0, 0xcf4b1e0718afa1a4,
    1, 0, 0x8000000000000000,
    1, 0, -1,
    1, 0, 0x7fffffffffffffff,
    1, 0, 0x7caaf4ccdd72284b,
    1, 0, 0xf641919df87fa28,
    1, 0, 8,
};
#endif

#if defined ALL
// From the sketch same_bytes_in_two_types.
static NOINLINE uint32_t procedures_58963470_inner(uint32_t *p) {
  return LOAD(uint32_t, p) > 2;
}
static NOINLINE uint32_t procedures_58963470_outer(uint32_t *p) {
  return p[0] * 2 + procedures_58963470_inner(p);
}
static NOINLINE uint32_t procedures_58963470_top(uint32_t *p) {
  return procedures_58963470_outer(p) + 0;
}
NOINLINE uint32_t procedures_58963470(uint32_t x) {
  a4_u32[0] = x & 0xbfffffffu;
  return procedures_58963470_outer(a4_u32);
}
static const uint64_t procedures_58963470_inputs[] = {
    0x2c0de46e3ca5c1c4, 34, 0,
    0x4cd5b0d001d4421e, 95, 5,
    0x38b4b514068cccfa, 140, 0x80000000,
    0xf4edf92bc477e3bd, 232, 1,
    0xcc09854fa3afce9d, 29, 0xffffffff,
    0x6963db6719c6bd3c, 179, 2,
    0x33ca138f24ac935b, 54, 0xc9819fb6,
    0x4a12a6a7e3977375, 87, 3,
    0xde96354e836ef323, 184, 0x80000001,
    0xb68cf8c613084746, 89, 0x7fffffff,
    0x826e2db04b85cfde, 89, 0,
    0xefbef8480a058fc, 208, 0xc0000000,
};
static const uint64_t procedures_58963470_palette[] = {-1, 0x80000000, -1, 1, 4, 5, -1, 0xbfffffff};
static const struct Array procedures_58963470_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
// From the sketch same_bytes_in_two_types.
static NOINLINE uint32_t procedures_76054708_inner(uint32_t *p) {
  return LOAD(float, p) > 2;
}
static NOINLINE uint32_t procedures_76054708_outer(uint32_t *p) {
  return p[0] * 2 + procedures_76054708_inner(p);
}
static NOINLINE uint32_t procedures_76054708_top(uint32_t *p) {
  return procedures_76054708_outer(p) + p[0];
}
NOINLINE uint32_t procedures_76054708(uint32_t x) {
  uint32_t t = x & 0xbfffffffu;
  a4_u32[0] = t;
  return procedures_76054708_top(a4_u32);
}
static const uint64_t procedures_76054708_inputs[] = {
    0xeab1569b9465d5e7, 155, 0,
    0xe59c1df31872ba1c, 2, 0xfffffffb,
    0xb2eb045dec2beada, 127, 2,
    0x7eacf1fc4b85cfde, 137, 0x80000000,
    0x66b0e7476d5daa2c, 183, 0x7fffffff,
    0xca009717f87d88d6, 80, 1,
    0x3e3ed3489e38ea4c, 105, 0xc57ab922,
    0x61f0e4308e85f7c0, 203, 3,
    0xdaa05d3a176ddda1, 94, 0xffffffff,
    0x14d329e44e5694ca, 54, 0xfffffffc,
    0xd803827d5d593c7d, 85, 0xfffffffe,
    0x33c80085e8f46044, 62, 0,
};
static const uint64_t procedures_76054708_palette[] = {2, 1, 0xbffffffe, 0, 0, 0, 4, 7};
static const struct Array procedures_76054708_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stack_arguments_of_last_call.
OPAQUE uint64_t procedures_24088687_inner(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t k, uint64_t g, uint64_t h, uint64_t i) {
  return a + 3 * k + 9 * g + 27 * h + 81 * i;
}
OPAQUE uint64_t procedures_24088687_outer(uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e, uint64_t k, uint64_t g, uint64_t h, uint64_t i) {
  return procedures_24088687_inner(i, b, c, d, e, h, g, h, i);
}
NOINLINE uint64_t procedures_24088687(uint64_t x, uint64_t y) {
  return procedures_24088687_outer(1, 2, 3, 4, 5, 6, x, y, x ^ 77);
}
static const uint64_t procedures_24088687_inputs[] = {
    30663, 0, 3, 808,
    -2734, 0, -86, 3,
    5640, 0, 8, -3,
    -1209, 0, -73, -2,
    6344, 0, 0, 1,
    0xc88c7a9aa7dd0a1a, 0, 0xb36f420cf3c75a50, 0,
    0x8000000000002a70, 0, 0x8000000000000032, 0x8000000000000000,
    0x7fffffffffffe6dd, 0, 0x7fffffffffffffff, -1,
    1576, 0, 76, 27,
    -6225, 0, -1, 6,
    6331, 0, 1, 3,
    6437, 0, 9, 26,
};
#endif

#if defined ALL
// From the sketch static_variable_never_written.
static int64_t procedures_12026859_table[4] = {1ll, 2ll, 3ll};
static NOINLINE int32_t procedures_12026859_set(int64_t *p, int64_t x) {
  p[1] = x;
  return 0;
}
NOINLINE uint64_t procedures_12026859_entry(int64_t x, int32_t i) {
  procedures_12026859_set(procedures_12026859_table, x);
  return procedures_12026859_table[i];
}
NOINLINE uint64_t procedures_12026859(int64_t x, int32_t i) {
  uint64_t outcome = procedures_12026859_entry(x, i);
  procedures_12026859_table[0] = 1ll;
  procedures_12026859_table[1] = 2ll;
  procedures_12026859_table[2] = 3ll;
  procedures_12026859_table[3] = 0;
  return outcome;
}
static const uint64_t procedures_12026859_inputs[] = {
    3, 0, 0, 2,
    1, 0, -3, 0,
    -1, 0, -1, 1,
    0, 0, 1, 3,
    0x7fffffffffffffff, 0, 0x7fffffffffffffff, 1,
    2, 0, 2, 1,
    0x892de40d76b823ae, 0, 0x892de40d76b823ae, 1,
    3, 0, 7, 2,
    3, 0, 0x8000000000000000, 2,
    3, 0, -1, 2,
    129, 0, 129, 1,
    1, 0, 1, 1,
};
#endif

#if defined ALL
// From the sketch static_variable_never_written.
static uint64_t procedures_86009041_table[4] = {1ull, 2ull, 3ull};
static NOINLINE int32_t procedures_86009041_set(uint64_t *p, uint64_t x) {
  HIDDEN(uint64_t, "+r", x);
  return 0;
}
NOINLINE uint64_t procedures_86009041_entry(uint64_t x, int32_t i) {
  procedures_86009041_set(procedures_86009041_table, x);
  return procedures_86009041_table[3];
}
NOINLINE uint64_t procedures_86009041(uint64_t x, int32_t i) {
  uint64_t outcome = procedures_86009041_entry(x, i);
  procedures_86009041_table[0] = 1ull;
  procedures_86009041_table[1] = 2ull;
  procedures_86009041_table[2] = 3ull;
  procedures_86009041_table[3] = 0;
  return outcome;
}
static const uint64_t procedures_86009041_inputs[] = {
    0, 0, -1, 1,
    0, 0, 0, 3,
    0, 0, 3, 2,
    0, 0, 0x3f6493712615d1d0, 1,
    0, 0, 0xf10a89f0a9d11add, 1,
    0, 0, 1, 1,
    0, 0, 0x8000000000000000, 0,
    0, 0, -2, 3,
    0, 0, 0, 2,
    0, 0, 1, 2,
    0, 0, 0, 0,
    0, 0, 3, 0,
};
#endif

#if defined ALL
// From the sketch store_at_unknown_offset.
static NOINLINE int32_t procedures_61294922_set(uint32_t *p, int32_t i) {
  uint32_t *q = p + 1;
  q[0] = 7;
  return 0;
}
static NOINLINE int32_t procedures_61294922_outer(uint32_t *p, int32_t i) {
  p[0] = 6;
  procedures_61294922_set(p + 0, i);
  return 0;
}
NOINLINE uint32_t procedures_61294922(int32_t i) {
  uint32_t s[12] = {0};
  procedures_61294922_set(s + 4, i);
  return s[2] + 8 * s[3] + (64 + s[4]) + 512 * s[5] + 0x1000 * s[6] + 0x8000 * s[7];
}
static const uint64_t procedures_61294922_inputs[] = {
    3648, 0, 1,
    3648, 0, 0,
    3648, 0, 2,
};
#endif

#if defined ALL
// From the sketch store_killed_by_callee.
static NOINLINE int32_t procedures_28885847_set(uint64_t *p, uint64_t *q, int32_t c) {
  p[0] = 1;
  return 0;
}
static NOINLINE int32_t procedures_28885847_outer(uint64_t *p, uint64_t *q, int32_t c) {
  procedures_28885847_set(p + 0, q, c);
  g_u64++;
  return 0;
}
NOINLINE int32_t procedures_28885847(uint64_t *q, uint64_t x, int32_t c) {
  a8_u64[1] = x;
  a8_u64[2] = x;
  procedures_28885847_set(a8_u64 + 1, q, c);
  return 0;
}
static const uint64_t procedures_28885847_inputs[] = {
    0x4f8fe42030214977, 79, 0, -1, 1,
    0x9f48f4cdca3f38f0, 10, 1, 2, 0,
    0xc80b9300fb0f4c9d, 144, 1, 3, 2,
    0xeb6cbf800a0e62d, 72, 1, 0, 1,
    0xfd61e72db38ae58e, 226, 1, -3, 1,
    0xa52c6a36a1525524, 120, 1, 0x8000000000000000, 1,
    0xee1265ef0cdd0c8c, 1, 1, 1, 0,
    0xb8ffc6c43d435315, 233, 3, 0xb3a592c070727d5e, 0,
    0x7ac49d942f200167, 49, 2, 3, 0,
    0x7801f4dd8c187dfd, 207, 3, 4, 1,
    0x510490f1dcac285d, 232, 1, 0, 2,
    0x604994c62bad8e76, 44, 1, 0x4ca2cd5ea42e3338, 2,
};
static const uint64_t procedures_28885847_palette[] = {-1, 2, 6, 0, -6, 6, 0, 0xab717dc5da6ce28c};
static const struct Array procedures_28885847_arrays[] = {{a8_u64, 8, U64, 'a'}, {&g_u64, 1, U64, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch store_killed_by_callee.
static NOINLINE int32_t procedures_75189485_set(uint32_t *p, uint32_t *q, int32_t c) {
  if (c)
    return 0;
  p[0] = 1;
  return 0;
}
static NOINLINE int32_t procedures_75189485_outer(uint32_t *p, uint32_t *q, int32_t c) {
  procedures_75189485_set(p + 0, q, c);
  g_u32++;
  return 0;
}
NOINLINE int32_t procedures_75189485(uint32_t *q, uint32_t x, int32_t c) {
  a8_u32[1] = x;
  a8_u32[2] = x;
  procedures_75189485_outer(a8_u32 + 1, q, c);
  return 0;
}
static const uint64_t procedures_75189485_inputs[] = {
    0xb5ba61b65b7f9880, 1, 3, 0xffffffff, 0,
    0x8a39df9313c3fedf, 72, 2, 0xfffffffe, 1,
    0xac2692b95584ab0, 43, 3, 3, 2,
    0xb52f3342496cc916, 57, 1, 0, 1,
    0xa29115ba836e87b5, 49, 2, 1, 0,
    0x2a0444d92d50f573, 191, 2, 0x4187f8f4, 2,
    0x43ac4c9a04086de6, 213, 2, 0x12d8d1ef, 1,
    0x34f9cd895c30d652, 98, 1, 0x7fffffff, 2,
    0x792a6519f10ceb83, 93, 1, 0x80000000, 1,
    0xf5ae82e4f41855a7, 49, 2, 0x80000003, 0,
    0xd71d74b1b54499ff, 138, 2, 2, 1,
    0xdc5aed2120f8dbe9, 71, 1, 2, 2,
};
static const uint64_t procedures_75189485_palette[] = {0xa413b2c5, 4, 0, 0, 0x80000000, -1, 0xe2f8a21d, 2};
static const struct Array procedures_75189485_arrays[] = {{a8_u32, 8, U32, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch store_seen_after_longjmp.
static uint32_t procedures_34632209_state;
static jmp_buf procedures_34632209_back;
static NOINLINE int32_t procedures_34632209_leave(void) {
  longjmp(procedures_34632209_back, 1);
  return 0;
}
static NOINLINE int32_t procedures_34632209_set(uint32_t *p, uint32_t x) {
  if (x & 1) {
    longjmp(procedures_34632209_back, 1);
  }
  return 0;
}
static NOINLINE int32_t procedures_34632209_work(uint32_t *p, uint32_t x) {
  p[0] = x;
  procedures_34632209_state = x;
  procedures_34632209_set(p, x);
  return 0;
}
NOINLINE uint32_t procedures_34632209_entry(uint32_t *p, uint32_t x) {
  procedures_34632209_state = 7;
  if (setjmp(procedures_34632209_back) == 0) {
    procedures_34632209_work(p, x);
  } else {
    return procedures_34632209_state + 100;
  }
  return x;
}
NOINLINE uint32_t procedures_34632209(uint32_t *p, uint32_t x) {
  uint32_t outcome = procedures_34632209_entry(p, x);
  procedures_34632209_state = 0;
  return outcome;
}
static const uint64_t procedures_34632209_inputs[] = {
    0x8bb7222a85d91cd4, 96, 2, 9,
    0x17d344c53e2f0f09, 20, 3, 8,
    0x6a843ddc10701823, 18, 1, 0x8e10e403,
    0xe7fe992cdbc87e8c, 6, 3, 1,
    0x8bfb34a51d385510, 123, 2, 0x80000000,
    0, 50, 0, 0,
    0xd8c9e98ed4983d27, 8, 1, 0xfffffff8,
    0x6937b6d20cf3a57f, 18, 1, 0xffffff9d,
    0x8c23b4a88fb0daee, 35, 1, 99,
    0xdb4348e69904e9f2, 156, 3, 0xffffff9b,
    0x814328b16fa0373f, 58, 2, 5,
    0x5fc83c140d02921c, 219, 0, 7,
};
static const uint64_t procedures_34632209_palette[] = {0, 1, 6, 0xffffffff, 128, 7, 4, 7};
static const struct Array procedures_34632209_arrays[] = {{a4_u32, 4, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_in_recursion.
static NOINLINE int32_t procedures_65542650_fill(uint32_t *p, uint32_t *q, int32_t n) {
  if (n <= 0)
    return 0;
  procedures_65542650_fill(p, q, n - 1);
  p[0] = q[0] + n;
  return 0;
}
NOINLINE uint32_t procedures_65542650(int32_t n) {
  uint32_t s[9] = {0};
  uint32_t t_[5] = {1, 2, 3, 4, 5};
  procedures_65542650_fill(s + 4, t_, n);
  return s[4] + 8 * s[5] + 64 * s[3] + 512 * s[7] + 0x1000 * t_[0];
}
static const uint64_t procedures_65542650_inputs[] = {
    4101, 0, 4,
    4096, 0, 0,
    4100, 0, 3,
    4098, 0, 1,
    4099, 0, 2,
};
#endif

#if defined ALL
// From the sketch stores_of_callee_by_offset.
static NOINLINE int32_t procedures_16939966_set(uint8_t *p, int32_t i) {
  p[0] = 1;
  p[-2] = 2;
  return 0;
}
NOINLINE uint64_t procedures_16939966(uint8_t *p, int32_t i) {
  uint8_t *q = a24_u8 + 4;
  q[0] = 10;
  q[1] = 11;
  q[2] = 12;
  q[-1] = 13;
  procedures_16939966_set(q + -1, i);
  return q[0] + 16 * q[1] + 256 * q[2] + 0x1000 * q[-1];
}
static const uint64_t procedures_16939966_inputs[] = {
    0x39e9ad183d70655f, 192, 5, 2,
    0xd350ee693b4295ac, 4, 5, 1,
    0x432a0b6d80c1ff26, 126, 6, 0,
    0x128d5e2dd336879e, 23, 5, 1,
    0x8c51145334e8aeef, 80, 4, 2,
    0x4fec828021d79414, 74, 4, 2,
    0xb18852aac03db8e6, 160, 4, 2,
    0xfceec465210e80cc, 166, 6, 0,
    0x57f4c9c896388817, 223, 5, 1,
    0xaaaebf1f9f49d1da, 186, 6, 1,
    0xd8eea973bf751f00, 46, 6, 0,
    0xb0c91d12ab140f2d, 31, 6, 1,
};
static const uint64_t procedures_16939966_palette[] = {112, 10, 0xf48598a1, 0, 128, 7, -1, 0xd6612944};
static const struct Array procedures_16939966_arrays[] = {{a24_u8, 24, U8, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_of_callee_by_offset.
static NOINLINE int32_t procedures_9556802_set(uint64_t *p, int32_t i) {
  p[1] = 1;
  p[-2] = 2;
  p[i] = 4;
  return 0;
}
NOINLINE uint64_t procedures_9556802(uint64_t *p, int32_t i) {
  uint64_t *q = p;
  q[0] = 10;
  q[1] = 11;
  q[2] = 12;
  q[-1] = 13;
  procedures_9556802_set(q + 0, i);
  return q[0] + 16 * q[1] + 256 * q[2] + 0x1000 * q[-1];
}
static const uint64_t procedures_9556802_inputs[] = {
    0x38b2979b7282a37c, 110, 5, 0,
    0x15f159a210d86d51, 217, 4, 1,
    0x43a9b6d2b6c6df4a, 39, 6, 2,
    0x826bac759d620e27, 107, 5, 0,
    0x5076edb0a90f8ff1, 0, 4, 0,
    0x165bfcae95d2651a, 126, 6, 2,
    0x91074054b5ca609e, 212, 6, 2,
    0x68730eb523bdac73, 75, 5, 2,
    0x5148ede118cf72ba, 64, 6, 1,
    0x921d7322d7edcd22, 217, 6, 0,
    0x2cbf44bff4a194b8, 36, 6, 0,
    0x608b7dfebea0fb64, 202, 6, 1,
};
static const uint64_t procedures_9556802_palette[] = {0x80000000, -1, 0, 12, 7, 0x2225d45b, 0xffffffff00000000, 12};
static const struct Array procedures_9556802_arrays[] = {{a24_u64, 24, U64, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_of_two_levels.
static NOINLINE int32_t procedures_6050846_inner(uint32_t *p, uint32_t *q) {
  p[0] = q[0] + 1;
  return 0;
}
static NOINLINE int32_t procedures_6050846_outer(uint32_t *p, uint32_t *q, int32_t i) {
  procedures_6050846_inner(p + 2, p + 1);
  procedures_6050846_inner(p + i, q);
  return 0;
}
NOINLINE uint32_t procedures_6050846(int32_t i, uint32_t x) {
  uint32_t s[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  a24_u32[3] = x;
  a24_u32[4] = 9;
  a24_u32[5] = 10;
  procedures_6050846_outer(s + 2, a24_u32 + 3, i);
  a24_u32[3] = 0;
  a24_u32[4] = 0;
  return s[1] + 16 * s[2] + 256 * s[3] + 0x1000 * s[4] + a24_u32[5] * 0x10000;
}
static const uint64_t procedures_6050846_inputs[] = {
    0xbf81cbc4d85f35d4, 144, 0, 0xffffffff,
    0x3c5490aaeee4cb38, 136, 1, 0xffffb0cc,
    0x468557fa17570c32, 223, 0, 0xfffffbb1,
    0xdfd6f7ba25801728, 206, 2, 0x10fa6259,
    0x4e71940d67b024c7, 175, 1, 0x7fffffff,
    0xf3e95580ffaab13b, 69, 1, 0,
    0x7fd92593eb8dbcbd, 190, 0, 0x7ffffffe,
    0x862b80bf118cabd7, 81, 2, 0xffffffff,
    0x745740788c06d911, 177, 1, 1,
    0x3c54908bf87bd938, 136, 1, 0xfffffffe,
    0x7fd92593eb8dbead, 190, 0, 0x7fffffff,
    0x349e638d8a0246e6, 25, 1, 0x80000000,
};
static const uint64_t procedures_6050846_palette[] = {2, 0x80000000, 5, -7, 0, 0, 11, 1};
static const struct Array procedures_6050846_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch stores_of_two_levels.
static NOINLINE int32_t procedures_6806570_inner(uint32_t *p, uint32_t *q) {
  p[0] = q[0] + 1;
  return 0;
}
static NOINLINE int32_t procedures_6806570_outer(uint32_t *p, uint32_t *q, int32_t i) {
  procedures_6806570_inner(q + i, q + i);
  return 0;
}
NOINLINE uint32_t procedures_6806570(int32_t i, uint32_t x) {
  uint32_t s[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  a24_u32[3] = x;
  a24_u32[4] = 9;
  a24_u32[5] = 10;
  procedures_6806570_outer(s + 2, a24_u32 + 3, i);
  a24_u32[3] = 0;
  a24_u32[4] = 0;
  uint32_t t = 16 * s[2];
  uint32_t t2 = s[1] + t;
  uint32_t t3 = 256 * s[3];
  uint32_t t4 = t2 + t3;
  uint32_t t5 = 0x1000 * s[4];
  uint32_t t6 = t4 + t5;
  uint32_t t7 = a24_u32[5] * 0x10000;
  uint32_t t8 = t6 + t7;
  return t8;
}
static const uint64_t procedures_6806570_inputs[] = {
    0x7cdba207152d1310, 151, 2, 0,
    0x79e73c859e1298a0, 211, 0, 1,
    0x20681b1f7a6b88b6, 47, 1, 65537,
    0x7caa0c1bde27b731, 184, 0, 0x80000000,
    0xa67a6d35c36e6fbc, 222, 0, 0xfffffffd,
    0xf301f997b73316d, 44, 0, 0xfffffffe,
    0x45489433a7d38bb9, 142, 0, 0,
    0x6666d4b0febe040b, 117, 2, 0xffffffff,
    0x7fd92593eb8dc47d, 190, 1, 16,
    0x4c074310c9b58bcb, 214, 2, 11,
    0x462569cd745fe628, 107, 2, 1,
    0xf3e95580ffab0e3b, 69, 1, 1,
};
static const uint64_t procedures_6806570_palette[] = {9, 7, -1, -4, 16, 3, -15, 3};
static const struct Array procedures_6806570_arrays[] = {{a24_u32, 24, U32, 'a'}, {0}};
#endif

#if defined ALL
// From the sketch twin_tables.
static const uint32_t procedures_13967383_one[4] = {1u, 2u, 3u, 4u};
static const uint32_t procedures_13967383_two[4] = {1u, 2u, 3u, 4u};
OPAQUE int32_t procedures_13967383_same(uint32_t *p, uint32_t *q) {
  return p == q;
}
NOINLINE uint64_t procedures_13967383(int32_t i) {
  return procedures_13967383_one[i] * 16 + procedures_13967383_two[3 - i] + 256 * procedures_13967383_same((uint32_t *)procedures_13967383_one, (uint32_t *)procedures_13967383_two);
}
static const uint64_t procedures_13967383_inputs[] = {
    65, 0, 3,
    50, 0, 2,
    35, 0, 1,
    20, 0, 0,
};
#endif

#if defined ALL
// From the sketch twin_tables.
static const int64_t procedures_18999576_one[4] = {1ll, 2ll, 3ll, 4ll};
static const int64_t procedures_18999576_two[5] = {1ll, 2ll, 3ll, 4ll};
OPAQUE int32_t procedures_18999576_same(int64_t *p, int64_t *q) {
  return p == q;
}
NOINLINE uint64_t procedures_18999576(int32_t i) {
  int64_t t = procedures_18999576_one[i] * 16 + procedures_18999576_two[3 - i];
  int64_t t2 = t + 0;
  return t2;
}
static const uint64_t procedures_18999576_inputs[] = {
    35, 0, 1,
    50, 0, 2,
    65, 0, 3,
    20, 0, 0,
};
#endif

#if defined ALL
// From the sketch twin_tables.
static int64_t procedures_64490157_one[4] = {1ll, 2ll, 3ll, 4ll};
static int64_t procedures_64490157_two[4] = {1ll, 2ll, 3ll, 5ll};
OPAQUE int32_t procedures_64490157_same(int64_t *p, int64_t *q) {
  return p == q;
}
NOINLINE uint64_t procedures_64490157_entry(int32_t i) {
  procedures_64490157_one[i] = 9;
  return procedures_64490157_one[i] * 16 + procedures_64490157_two[3 - i] + 0;
}
NOINLINE uint64_t procedures_64490157(int32_t i) {
  uint64_t outcome = procedures_64490157_entry(i);
  procedures_64490157_one[0] = 1ll;
  procedures_64490157_one[1] = 2ll;
  procedures_64490157_one[2] = 3ll;
  procedures_64490157_one[3] = 4ll;
  return outcome;
}
static const uint64_t procedures_64490157_inputs[] = {
    147, 0, 1,
    146, 0, 2,
    145, 0, 3,
    149, 0, 0,
};
#endif

#if defined ALL
// From the sketch twin_tables.
static const uint32_t procedures_65303458_one[4] = {1u, 2u, 3u, 4u};
static const uint32_t procedures_65303458_two[4] = {1u, 2u, 3u, 4u};
OPAQUE int32_t procedures_65303458_same(uint32_t *p, uint32_t *q) {
  return p == q;
}
NOINLINE uint64_t procedures_65303458(int32_t i) {
  return procedures_65303458_one[i] * 16 + procedures_65303458_two[3 - i] + 0;
}
static const uint64_t procedures_65303458_inputs[] = {
    35, 0, 1,
    50, 0, 2,
    65, 0, 3,
    20, 0, 0,
};
#endif

#if defined ALL
// From the sketch twin_tables.
static const uint32_t procedures_66383163_one[4] = {1u, 2u, 3u, 4u};
static const uint32_t procedures_66383163_two[4] = {1u, 2u, 0u, 4u};
OPAQUE int32_t procedures_66383163_same(uint32_t *p, uint32_t *q) {
  return p == q;
}
NOINLINE uint64_t procedures_66383163(int32_t i) {
  return procedures_66383163_one[i] * 16 + procedures_66383163_two[3 - i] + 0;
}
static const uint64_t procedures_66383163_inputs[] = {
    20, 0, 0,
    65, 0, 3,
    32, 0, 1,
    50, 0, 2,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch twins_but_for_a_callee.
static NOINLINE uint32_t procedures_47205277_leaf(uint32_t x, uint32_t y) {
  return x * 3 - y;
}
static NOINLINE uint32_t procedures_47205277_other(uint32_t x, uint32_t y) {
  return x * 3 - y;
}
static NOINLINE uint32_t procedures_47205277_one(uint32_t x, uint32_t y) {
  return procedures_47205277_leaf(x, y) + __builtin_popcount(x) + __builtin_add_overflow(x, y, &(int32_t){0});
}
static NOINLINE uint32_t procedures_47205277_two(uint32_t x, uint32_t y) {
  return procedures_47205277_other(x, y) + __builtin_popcount(x) + __builtin_add_overflow(x, y, &(int32_t){0});
}
NOINLINE uint32_t procedures_47205277(uint32_t x, uint32_t y) {
  return procedures_47205277_one((int8_t)x, y) * 31 + procedures_47205277_two(x, y);
}
static const uint64_t procedures_47205277_inputs[] = {
    0x80000061, 0, 0x80000000, 0xfffffffe,
    960, 0, 0xffffffff, 0,
    0, 0, 3, 11,
    0xffffffe0, 0, 0, 1,
    0x7ffffc3f, 0, 0x7fffffe2, 0xffffffe1,
    64, 0, 1, 2,
    0xfffffee0, 0, 0xfffffffd, 32,
    3200, 0, 31, 0xffffffff,
    0x80000141, 0, 0x80000002, 0xfffffffe,
    32, 0, 3, 10,
    256, 0, 4, 5,
    4106, 0, 1023, 0xfffffffd,
};
#endif

#if defined ALL && defined __GNUC__
// From the sketch twins_but_for_a_callee.
static NOINLINE uint32_t procedures_88288551_leaf(uint32_t x, uint32_t y) {
  return x * 3 - y;
}
static NOINLINE uint32_t procedures_88288551_other(uint32_t x, uint32_t y) {
  return x * 5 - y;
}
static NOINLINE uint32_t procedures_88288551_one(uint32_t x, uint32_t y) {
  return procedures_88288551_leaf(x, y) + __builtin_popcount(x) + __builtin_add_overflow(x, y, &(int32_t){0});
}
static NOINLINE uint32_t procedures_88288551_two(uint32_t x, uint32_t y) {
  return procedures_88288551_other(x, y) + __builtin_popcount(x) + __builtin_add_overflow(x, y, &(int32_t){0});
}
NOINLINE uint32_t procedures_88288551(uint32_t x, uint32_t y) {
  return procedures_88288551_one(x, y) * 31 + procedures_88288551_two(x, y);
}
static const uint64_t procedures_88288551_inputs[] = {
    200, 0, 4, 7,
    0xfffe7c70, 0, 0xfffffbf8, 0xffffffe1,
    18258, 0, 185, 1,
    0xffffffe2, 0, 1, 5,
    0x47cc4a3a, 0, 0x80bb8dcd, 3,
    22, 0, 11, 36,
    228, 0, 2, 0,
    0xffffff08, 0, 4, 21,
    1114, 0, 0xfffffffd, 0xfffffff4,
    456, 0, 4, 0x80000000,
    15808, 0, 160, 0xffffffff,
    880, 0, 8, 0x7fffffff,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_4470294_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_4470294_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_4470294(uint8_t x, uint8_t y) {
  return procedures_4470294_one(x, y) * 31 + procedures_4470294_two(x, y);
}
static const uint64_t procedures_4470294_inputs[] = {
    -768, 0, 104, 104,
    256, 0, 1, 255,
    5408, 0, 128, 253,
    -2528, 0, 254, 226,
    288, 0, 0, 1,
    416, 0, 5, 5,
    1376, 0, 127, 128,
    320, 0, 191, 0,
    32, 0, 8, 1,
    256, 0, 244, 8,
    1504, 0, 31, 127,
    5216, 0, 255, 255,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_52619041_one(int64_t x, int64_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_52619041_two(int64_t x, int64_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_52619041(int64_t x, int64_t y) {
  return procedures_52619041_one(x, y) * 31 + procedures_52619041_two(x, y);
}
static const uint64_t procedures_52619041_inputs[] = {
    352, 0, -3, 8,
    -320, 0, 0xfb5a4ec1ec132836, 0xf20eec45c43978a3,
    0xaaaaaaaaaaaaab80, 0, 0x7fffffffffffffff, 0x7fffffffffffffff,
    256, 0, 1, 3,
    0x2090df7201cb5c20, 0, 0x490486fb900e5ae8, 1,
    288, 0, 0, 1,
    320, 0, 0x8000000000000000, 2,
    0x5555555555555480, 0, 0x2aaaaaaaaaaaab7f, 0x8000000000000000,
    -352, 0, -3, 5,
    1056, 0, 32, 33,
    0x4000001a0, 0, 0x80000007, 0x7ffffffffffffffe,
    288, 0, 32, 10,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_52638466_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_52638466_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += y >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_52638466(uint8_t x, uint8_t y) {
  return procedures_52638466_one(x, y) * 31 + procedures_52638466_two(x, y);
}
static const uint64_t procedures_52638466_inputs[] = {
    -768, 0, 104, 104,
    321, 0, 1, 255,
    5421, 0, 128, 253,
    -2528, 0, 254, 226,
    288, 0, 0, 1,
    416, 0, 5, 5,
    320, 0, 191, 0,
    1375, 0, 127, 128,
    32, 0, 8, 1,
    256, 0, 244, 8,
    1512, 0, 31, 127,
    5216, 0, 255, 255,
};
#endif

// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_55827981_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_55827981_two(int8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_55827981(uint8_t x, uint8_t y) {
  return procedures_55827981_one(x, y) * 31 + procedures_55827981_two(x, y);
}
static const uint64_t procedures_55827981_inputs[] = {
    -768, 0, 104, 104,
    256, 0, 1, 255,
    5088, 0, 128, 253,
    288, 0, 0, 1,
    96, 0, 11, 5,
    1376, 0, 127, 128,
    305, 0, 191, 0,
    5044, 0, 255, 255,
    32, 0, 8, 1,
    320, 0, 3, 254,
    5374, 0, 208, 127,
    256, 0, 6, 6,
};

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_56949294_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_56949294_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x <= y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_56949294(uint8_t x, uint8_t y) {
  return procedures_56949294_one(x, y) * 31 + procedures_56949294_two(x, y);
}
static const uint64_t procedures_56949294_inputs[] = {
    352, 0, 253, 4,
    256, 0, 1, 255,
    -2528, 0, 254, 226,
    5408, 0, 128, 253,
    288, 0, 0, 1,
    -1536, 0, 181, 128,
    320, 0, 44, 0,
    915, 0, 31, 31,
    1376, 0, 127, 128,
    32, 0, 8, 1,
    256, 0, 244, 8,
    1504, 0, 31, 127,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_62456851_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_62456851_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y % 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_62456851(uint8_t x, uint8_t y) {
  return procedures_62456851_one(x, y) * 31 + procedures_62456851_two(x, y);
}
static const uint64_t procedures_62456851_inputs[] = {
    -736, 0, 104, 104,
    5408, 0, 128, 253,
    256, 0, 1, 255,
    1, 0, 10, 5,
    288, 0, 0, 1,
    1376, 0, 127, 128,
    320, 0, 191, 0,
    5623, 0, 208, 127,
    320, 0, 3, 254,
    5299, 0, 255, 255,
    5297, 0, 254, 253,
    320, 0, 0, 0,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_74555924_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_74555924_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 3;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_74555924(uint8_t x, uint8_t y) {
  return procedures_74555924_one(x, y) * 31 + procedures_74555924_two(x, y);
}
static const uint64_t procedures_74555924_inputs[] = {
    -768, 0, 104, 104,
    256, 0, 1, 255,
    5392, 0, 128, 253,
    -2528, 0, 254, 226,
    288, 0, 0, 1,
    416, 0, 5, 5,
    1360, 0, 127, 128,
    320, 0, 191, 0,
    93, 0, 8, 225,
    32, 0, 8, 1,
    256, 0, 244, 8,
    1500, 0, 31, 127,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_80335621_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_80335621_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r += y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_80335621(uint8_t x, uint8_t y) {
  return procedures_80335621_one(x, y) * 31 + procedures_80335621_two(x, y);
}
static const uint64_t procedures_80335621_inputs[] = {
    354, 0, 253, 4,
    256, 0, 1, 255,
    -2080, 0, 244, 240,
    5408, 0, 128, 253,
    288, 0, 0, 1,
    1376, 0, 127, 128,
    32, 0, 8, 1,
    900, 0, 31, 31,
    -1146, 0, 254, 154,
    320, 0, 0, 0,
    1504, 0, 31, 127,
    5402, 0, 255, 255,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_90775868_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_90775868_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 8;
}
NOINLINE uint64_t procedures_90775868(uint8_t x, uint8_t y) {
  return procedures_90775868_one(x, y) * 31 + procedures_90775868_two(x, y);
}
static const uint64_t procedures_90775868_inputs[] = {
    257, 0, 253, 8,
    5215, 0, 136, 191,
    -2879, 0, 255, 254,
    287, 0, 0, 1,
    257, 0, 1, 63,
    321, 0, 22, 0,
    31, 0, 23, 186,
    -2145, 0, 253, 238,
    5215, 0, 255, 255,
    385, 0, 4, 127,
    1375, 0, 127, 254,
    415, 0, 4, 128,
};
#endif

#if defined ALL
// From the sketch twins_but_for_an_operation.
static NOINLINE uint64_t procedures_94729656_one(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x < y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
static NOINLINE uint64_t procedures_94729656_two(uint8_t x, uint8_t y) {
  uint64_t r = (y & 1) ? x : 3;
  if (x > y) {
    r += x >> 2;
  } else {
    r -= y / 3;
  }
  return r ^ 9;
}
NOINLINE uint64_t procedures_94729656(uint8_t x, uint8_t y) {
  return procedures_94729656_one(x, y) * 31 + procedures_94729656_two(x, y);
}
static const uint64_t procedures_94729656_inputs[] = {
    -768, 0, 104, 104,
    257, 0, 1, 3,
    7965, 0, 254, 1,
    2500, 0, 71, 225,
    320, 0, 0, 0,
    5216, 0, 255, 255,
    1285, 0, 127, 128,
    288, 0, 0, 1,
    321, 0, 245, 8,
    300, 0, 8, 248,
    -578, 0, 128, 92,
    1453, 0, 31, 127,
};
#endif

#if defined ALL
// From the sketch unused_argument_removed.
static NOINLINE uint32_t procedures_17655244_inner(uint32_t a, uint64_t b, uint32_t c, uint32_t d) {
  return c * 3 + b;
}
static NOINLINE uint32_t procedures_17655244_outer(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  uint32_t e = 100 / (b | 1);
  uint32_t r = procedures_17655244_inner(a, e, 7, d);
  return r ^ 1;
}
NOINLINE uint32_t procedures_17655244(uint32_t x, uint32_t y) {
  return procedures_17655244_outer(x, y, x + y, x ^ y);
}
static const uint64_t procedures_17655244_inputs[] = {
    20, 0, 0x80000000, 100,
    55, 0, 2, 3,
    120, 0, 0xffffffff, 0,
    20, 0, 0xfffffffb, 0xfffffffe,
    20, 0, 0, 0xffffffe9,
    34, 0, 7, 7,
    20, 0, 1, 0xffffffff,
    23, 0, 0xfffffff9, 58,
    20, 0, 0xffffffee, 0xfffffffe,
    20, 0, 0x80000000, 0x80000000,
    120, 0, 0x80000000, 0,
    120, 0, 8, 1,
};
#endif

#if defined ALL
// From the sketch unused_argument_removed.
static NOINLINE uint32_t procedures_84752111_inner(uint32_t a, uint64_t b, uint32_t c, uint32_t d) {
  g_u32 = b;
  return a * 3 + d;
}
static NOINLINE uint32_t procedures_84752111_outer(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  uint32_t e = b ? c : 3;
  uint32_t r = procedures_84752111_inner(a, e, 7, a + d);
  return r ^ 1;
}
NOINLINE uint32_t procedures_84752111(uint32_t x, uint32_t y) {
  return procedures_84752111_outer(x, (int16_t)y, 5, x ^ y);
}
static const uint64_t procedures_84752111_inputs[] = {
    0xf202f396da73aa1f, 121, 0, 0xffffffff,
    0x5e01c547e9789d89, 153, 7, 0,
    0xf202f396da73a620, 225, 0xfffffffe, 26,
    0xf202f377da73aaf8, 29, 1, 1,
    0xf202f394eb36d431, 37, 2, 0xf0064ba7,
    0xf202f396da73aa3e, 166, 0x7fffffff, 0x7ffffffd,
    0xf202f377da73aa5d, 239, 1, 0xfffffffc,
    0x5e01c5576978998a, 230, 0, 0x80000000,
    0x5e01c547e978998a, 230, 0, 0,
    0x5e01c566e97898b1, 222, 0xffffffff, 0,
    0xf202f38c66924716, 226, 0x885614d5, 7,
    0xf202f377da73aa5d, 154, 0, 1,
};
static const uint64_t procedures_84752111_palette[] = {1, 5, 1, 0xffffffff, 2, 6, 0xfffffffe, 8};
static const struct Array procedures_84752111_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

// From the sketch unused_argument_removed.
static NOINLINE uint32_t procedures_99197397_inner(uint32_t a, uint64_t b, uint32_t c, uint32_t d) {
  return c * 3 + d;
}
static NOINLINE uint32_t procedures_99197397_outer(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  uint32_t e = b ? c : 3;
  uint32_t r = procedures_99197397_inner(d, e, c, d);
  return r ^ 1;
}
NOINLINE uint32_t procedures_99197397(uint32_t x, uint32_t y) {
  return procedures_99197397_outer(x, y, x + y, x ^ y);
}
static const uint64_t procedures_99197397_inputs[] = {
    1, 0, 0, 0,
    0xfffffffd, 0, 0x7fffffff, 0x80000000,
    39, 0, 9, 1,
    0xfffffffd, 0, 0x80000000, 0xffffffff,
    0xdc0f45ed, 0, 2, 0xf703d179,
    0xffffffdd, 0, 0xfffffff6, 2,
    13, 0, 0, 3,
    5, 0, 0, 1,
    0xffffffff, 0, 0xfffffff5, 11,
    0xfffffff5, 0, 0xfffffffd, 0xfffffffe,
    0xfffffffd, 0, 0x80000000, 0x7fffffff,
    3, 0, 0xffffffff, 3,
};

#if defined ALL
// From the sketch unused_result_removed.
static NOINLINE uint32_t procedures_20607953_inner(uint32_t a, uint32_t b) {
  g_u32 += a;
  return b * 3 + g_u32;
}
static NOINLINE uint32_t procedures_20607953_outer(uint32_t a, uint32_t b, int32_t n) {
  uint32_t r = 0;
  if (n > 0) {
    r = procedures_20607953_outer(a + 1, b, n - 1);
  } else {
    r = procedures_20607953_inner(a, b);
  }
  return b;
}
NOINLINE uint32_t procedures_20607953(uint32_t x, uint32_t y, int32_t n) {
  procedures_20607953_outer(x, y, n);
  uint32_t r = procedures_20607953_outer(y, x, 1);
  return 0;
}
static const uint64_t procedures_20607953_inputs[] = {
    0x3e4670741e5fee25, 37, 0, 0x80000001, 2,
    0x2e7cf16107827787, 48, 0x7fabb426, 0x7fffffff, 1,
    0xc63f5b54787d8879, 105, 0x80000000, 0xfffffffe, 1,
    0x94012e2ff0fb10f2, 140, 1, 0xffffffff, 1,
    0xca009717f87d8879, 112, 0, 0, 0,
    0x4207ac379e5fee25, 239, 9, 1, 2,
    0x323e2d2487827787, 112, 0, 0x7ffffffe, 0,
    0x28025c5fe1f621e4, 29, 0xfffffffc, 7, 0,
    0x9a7bc33116876695, 131, 0xfffffffd, 0xffffffff, 0,
    0, 105, 0xffffffff, 0xfffffffe, 1,
    0xee41b7b45a73aa5d, 164, 1, 2, 2,
    0xf202f377da73aa5d, 107, 4, 0, 0,
};
static const uint64_t procedures_20607953_palette[] = {7, 9, 1, 0x7fffffff, 3, 0xae24e2ab, 4, 0};
static const struct Array procedures_20607953_arrays[] = {{&g_u32, 1, U32, 'g'}, {0}};
#endif

#if defined ALL
// From the sketch value_lives_across_setjmp.
static jmp_buf procedures_78028268_back;
static NOINLINE int32_t procedures_78028268_risk(uint32_t x) {
  g_u32 += x;
  if (x & 1) {
    longjmp(procedures_78028268_back, 1);
  }
  return 0;
}
NOINLINE uint32_t procedures_78028268(uint32_t x, uint32_t y) {
  uint32_t p = x * 3 + a8_u32[0];
  uint32_t q = y ^ a8_u32[1];
  volatile uint32_t step = 0;
  if (setjmp(procedures_78028268_back) == 0) {
  } else {
    return p + 5 * q + step + g_u32;
  }
  step = 1;
  uint32_t r = a8_u32[2];
  uint32_t s = a8_u32[3] + q;
  procedures_78028268_risk(y);
  step = 2;
  procedures_78028268_risk(r);
  return r * s;
}
static const uint64_t procedures_78028268_inputs[] = {
    0x5fcf9e051210adca, 155, 0xdf02b808, 2,
    0x150ff5ab496d20e8, 111, 12, 0xffffffff,
    0xba3d094b41a2be85, 183, 1, 1,
    0xbef326d7a4cae604, 8, 0, 0,
    0x5caddeb2ec393650, 198, 0xffffffff, 8,
    0x92f6be1d7b8a262c, 195, 0xdfeaa566, 0xfffffffc,
    0x488bafa61ca92b0f, 65, 0x80000001, 0x80000000,
    0x6d6e29ec9e62e102, 174, 2, 0x9481770d,
    0x75b501fd571c3544, 232, 0x5398e4a5, 4,
    0xc888d9b316d0b20b, 119, 0, 0xffffffff,
    0xfa88d304f832de15, 80, 51, 3,
    0x8105243e1bca46aa, 75, 0xfffffffe, 6,
};
static const uint64_t procedures_78028268_palette[] = {0, 1, 1, 1, 2, 9, 5, 8};
static const struct Array procedures_78028268_arrays[] = {{a8_u32, 8, U32, 'a'}, {&g_u32, 1, U32, 'g'}, {0}};
#endif

NOINLINE static uint64_t Call(int number, const uint64_t *in) {
  switch (number) {
#if defined ALL
  case 0: return procedures_24010370(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 1: return procedures_14807947(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 2: return procedures_24046903(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 3: return procedures_36726034(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 4: return procedures_47697214(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 5: return procedures_52735656(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 6: return procedures_6045348(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 7: return procedures_65322289(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 8: return procedures_88382997(in[0]);
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
  case 9: return procedures_91384836(in[0]);
#endif
#if defined ALL
  case 10: return procedures_40001551(in[0]);
#endif
#if defined ALL
  case 11: return procedures_53963701(in[0]);
#endif
#if defined ALL
  case 12: return procedures_75170921(in[0]);
#endif
#if defined ALL
  case 13: return procedures_13285943(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 14: return procedures_7406327(in[0]);
#endif
#if defined ALL
  case 15: return procedures_753328(in[0]);
#endif
#if defined ALL
  case 16: return procedures_94058404(in[0]);
#endif
#if defined ALL
  case 17: return procedures_79509232(in[0]);
#endif
#if defined ALL
  case 18: return procedures_96960714(in[0]);
#endif
#if defined ALL
  case 19: return procedures_75750829(in[0]);
#endif
#if defined ALL
  case 20: return procedures_77329143(in[0], in[1]);
#endif
#if defined ALL
  case 21: return procedures_59443144(in[0]);
#endif
#if defined ALL
  case 22: return procedures_14434724(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 23: return procedures_2746740(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 24: return procedures_28158891(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 25: return procedures_36666813(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 26: return procedures_38825906(a16_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 27: return procedures_46690961(a16_u32 + in[0], in[1]);
#endif
  case 28: return procedures_85747335(a16_u32 + in[0], in[1]);
#if defined ALL
  case 29: return procedures_303386(in[0]);
#endif
  case 30: return procedures_34908027(in[0]);
#if defined ALL
  case 31: return procedures_53534826(in[0]);
#endif
#if defined ALL
  case 32: return procedures_56891991(in[0]);
#endif
#if defined ALL
  case 33: return procedures_59960664(in[0]);
#endif
  case 34: return procedures_6822995(in[0]);
#if defined ALL
  case 35: return procedures_69681901(in[0]);
#endif
#if defined ALL
  case 36: return procedures_75311425(in[0]);
#endif
#if defined ALL
  case 37: return procedures_75488846(in[0]);
#endif
#if defined ALL
  case 38: return procedures_76887522(in[0]);
#endif
#if defined ALL
  case 39: return procedures_91823100(in[0]);
#endif
#if defined ALL
  case 40: return procedures_1057904(in[0], in[1]);
#endif
#if defined ALL
  case 41: return procedures_2477370(in[0], in[1]);
#endif
#if defined ALL
  case 42: return procedures_2569454(in[0], in[1]);
#endif
#if defined ALL
  case 43: return procedures_39430251(in[0], in[1]);
#endif
#if defined ALL
  case 44: return procedures_55443528(in[0], in[1]);
#endif
  case 45: return procedures_56357329(in[0], in[1]);
#if defined ALL
  case 46: return procedures_95846770(in[0], in[1]);
#endif
#if defined ALL
  case 47: return procedures_96356707(in[0], in[1]);
#endif
#if defined ALL
  case 48: return procedures_44194106(in[0]);
#endif
#if defined ALL
  case 49: return procedures_21984728(in[0]);
#endif
#if defined ALL
  case 50: return procedures_84422907(in[0]);
#endif
  case 51: return procedures_98777537(in[0]);
#if defined ALL
  case 52: return procedures_11348734(in[0]);
#endif
#if defined ALL
  case 53: return procedures_85978436(in[0]);
#endif
#if defined ALL
  case 54: return procedures_2980293(in[0]);
#endif
#if defined ALL
  case 55: return procedures_54010587(in[0]);
#endif
#if defined ALL
  case 56: return procedures_54478840(in[0]);
#endif
#if defined ALL
  case 57: return procedures_56744439(in[0]);
#endif
#if defined ALL
  case 58: return procedures_68357089(in[0]);
#endif
#if defined ALL
  case 59: return procedures_66931316(in[0]);
#endif
#if defined ALL
  case 60: return procedures_33620375(in[0]);
#endif
#if defined ALL
  case 61: return procedures_3446154(in[0]);
#endif
#if defined ALL
  case 62: return procedures_70637858(in[0]);
#endif
#if defined ALL
  case 63: return procedures_70705083(in[0]);
#endif
#if defined ALL
  case 64: return procedures_84119732(in[0]);
#endif
#if defined ALL
  case 65: return procedures_11596968(in[0]);
#endif
#if defined ALL
  case 66: return procedures_31661118(in[0]);
#endif
#if defined ALL
  case 67: return procedures_53005341(in[0]);
#endif
#if defined ALL
  case 68: return procedures_5563001(in[0]);
#endif
#if defined ALL
  case 69: return procedures_57912715(in[0]);
#endif
#if defined ALL
  case 70: return procedures_96562471(in[0]);
#endif
#if defined ALL
  case 71: return procedures_76398562(&g_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 72: return procedures_91760600(&g_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 73: return procedures_57124453(in[0], in[1]);
#endif
#if defined ALL
  case 74: return procedures_99092191(in[0], in[1]);
#endif
#if defined ALL
  case 75: return procedures_47669307(in[0]);
#endif
#if defined ALL
  case 76: return procedures_62015489(in[0]);
#endif
#if defined ALL
  case 77: return procedures_89155234(in[0]);
#endif
#if defined ALL
  case 78: return procedures_31280627(a24_u8 + in[0]);
#endif
#if defined ALL
  case 79: return procedures_70376774(a24_u8 + in[0]);
#endif
#if defined ALL
  case 80: return procedures_72355913(a24_u8 + in[0]);
#endif
#if defined ALL
  case 81: return procedures_23502179(in[0], in[1]);
#endif
#if defined ALL
  case 82: return procedures_61325529(in[0], in[1]);
#endif
#if defined ALL
  case 83: return procedures_34524818(a8_i16 + in[0], a8_i16 + in[1], in[2]);
#endif
#if defined ALL
  case 84: return procedures_42627212(a8_i16 + in[0], a8_i16 + in[1], in[2]);
#endif
#if defined ALL
  case 85: return procedures_92092470(a8_i8 + in[0], a8_i8 + in[1], in[2]);
#endif
#if defined ALL
  case 86: return procedures_16359215(in[0], in[1]);
#endif
#if defined ALL
  case 87: return procedures_80674952(in[0], in[1]);
#endif
#if defined ALL
  case 88: return procedures_25376853(in[0], in[1]);
#endif
#if defined ALL
  case 89: return procedures_34235799(in[0], in[1]);
#endif
#if defined ALL
  case 90: return procedures_31389111(in[0]);
#endif
#if defined ALL
  case 91: return procedures_82550413(in[0]);
#endif
#if defined ALL
  case 92: return procedures_62785264(in[0], in[1]);
#endif
#if defined ALL
  case 93: return procedures_76623946(in[0], in[1]);
#endif
#if defined ALL
  case 94: return procedures_77600536(in[0], in[1]);
#endif
#if defined ALL
  case 95: return procedures_95043362(in[0], in[1]);
#endif
#if defined ALL
  case 96: return procedures_90446806(in[0]);
#endif
#if defined ALL
  case 97: return procedures_76568303(in[0], in[1]);
#endif
#if defined ALL
  case 98: return procedures_29650914(a8_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 99: return procedures_43385069(a8_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 100: return procedures_56298327(a8_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 101: return procedures_8226671(a8_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 102: return procedures_95176955(a8_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 103: return procedures_49484820(a32_u16 + in[0], in[1]);
#endif
#if defined ALL
  case 104: return procedures_50991673(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 105: return procedures_7458001(&g_u8 + in[0], in[1], in[2]);
#endif
#if defined ALL && defined __GNUC__
  case 106: return procedures_87146664(&g_u8 + in[0], in[1], in[2]);
#endif
  case 107: return procedures_42529449(in[0]);
#if defined ALL
  case 108: return procedures_47809446(in[0]);
#endif
#if defined ALL
  case 109: return procedures_59595539(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 110: return Bits(procedures_25379392(procedures_25379392_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 111: return Bits(procedures_99361914(procedures_99361914_argument0[in[0]]));
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 112: return Bits(procedures_49028851(procedures_49028851_argument0[in[0]], in[1]));
#endif
#if defined ALL
  case 113: return procedures_55386344(in[0], in[1], in[2]);
#endif
  case 114: return procedures_69863890(in[0], in[1], in[2]);
#if defined ALL
  case 115: return procedures_10871849(in[0], in[1]);
#endif
#if defined ALL
  case 116: return procedures_53480779(in[0], in[1]);
#endif
#if defined ALL
  case 117: return procedures_24465516(in[0], in[1]);
#endif
#if defined ALL
  case 118: return procedures_3728396(in[0], in[1]);
#endif
#if defined ALL
  case 119: return procedures_49452623(in[0], in[1]);
#endif
#if defined ALL
  case 120: return procedures_52724032(in[0], in[1]);
#endif
#if defined ALL
  case 121: return procedures_98423382(in[0], in[1]);
#endif
#if defined ALL
  case 122: return procedures_60210381(in[0], in[1]);
#endif
#if defined ALL
  case 123: return procedures_8388493(in[0], in[1]);
#endif
#if defined ALL
  case 124: return procedures_20024396(in[0], in[1]);
#endif
#if defined ALL
  case 125: return procedures_66492150(in[0], in[1]);
#endif
#if defined ALL
  case 126: return procedures_46694533(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 127: return procedures_81016752(in[0]);
#endif
#if defined ALL
  case 128: return procedures_86041023(in[0]);
#endif
#if defined ALL
  case 129: return procedures_58963470(in[0]);
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
  case 130: return procedures_76054708(in[0]);
#endif
#if defined ALL
  case 131: return procedures_24088687(in[0], in[1]);
#endif
#if defined ALL
  case 132: return procedures_12026859(in[0], in[1]);
#endif
#if defined ALL
  case 133: return procedures_86009041(in[0], in[1]);
#endif
#if defined ALL
  case 134: return procedures_61294922(in[0]);
#endif
#if defined ALL
  case 135: return procedures_28885847(a8_u64 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 136: return procedures_75189485(a8_u32 + in[0], in[1], in[2]);
#endif
#if defined ALL
  case 137: return procedures_34632209(a4_u32 + in[0], in[1]);
#endif
#if defined ALL
  case 138: return procedures_65542650(in[0]);
#endif
#if defined ALL
  case 139: return procedures_16939966(a24_u8 + in[0], in[1]);
#endif
#if defined ALL
  case 140: return procedures_9556802(a24_u64 + in[0], in[1]);
#endif
#if defined ALL
  case 141: return procedures_6050846(in[0], in[1]);
#endif
#if defined ALL
  case 142: return procedures_6806570(in[0], in[1]);
#endif
#if defined ALL
  case 143: return procedures_13967383(in[0]);
#endif
#if defined ALL
  case 144: return procedures_18999576(in[0]);
#endif
#if defined ALL
  case 145: return procedures_64490157(in[0]);
#endif
#if defined ALL
  case 146: return procedures_65303458(in[0]);
#endif
#if defined ALL
  case 147: return procedures_66383163(in[0]);
#endif
#if defined ALL && defined __GNUC__
  case 148: return procedures_47205277(in[0], in[1]);
#endif
#if defined ALL && defined __GNUC__
  case 149: return procedures_88288551(in[0], in[1]);
#endif
#if defined ALL
  case 150: return procedures_4470294(in[0], in[1]);
#endif
#if defined ALL
  case 151: return procedures_52619041(in[0], in[1]);
#endif
#if defined ALL
  case 152: return procedures_52638466(in[0], in[1]);
#endif
  case 153: return procedures_55827981(in[0], in[1]);
#if defined ALL
  case 154: return procedures_56949294(in[0], in[1]);
#endif
#if defined ALL
  case 155: return procedures_62456851(in[0], in[1]);
#endif
#if defined ALL
  case 156: return procedures_74555924(in[0], in[1]);
#endif
#if defined ALL
  case 157: return procedures_80335621(in[0], in[1]);
#endif
#if defined ALL
  case 158: return procedures_90775868(in[0], in[1]);
#endif
#if defined ALL
  case 159: return procedures_94729656(in[0], in[1]);
#endif
#if defined ALL
  case 160: return procedures_17655244(in[0], in[1]);
#endif
#if defined ALL
  case 161: return procedures_84752111(in[0], in[1]);
#endif
  case 162: return procedures_99197397(in[0], in[1]);
#if defined ALL
  case 163: return procedures_20607953(in[0], in[1], in[2]);
#endif
#if defined ALL
  case 164: return procedures_78028268(in[0], in[1]);
#endif
  }
  return 0;
}

// The table is reached through a volatile pointer, which hides the inputs from the optimiser.
static const struct Case cases[] = {
#if defined ALL
    {"procedures_24010370", 0, procedures_24010370_inputs, 12, 3, procedures_24010370_palette, procedures_24010370_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_14807947", 1, procedures_14807947_inputs, 12, 3, procedures_14807947_palette, procedures_14807947_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_24046903", 2, procedures_24046903_inputs, 12, 3, procedures_24046903_palette, procedures_24046903_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_36726034", 3, procedures_36726034_inputs, 12, 3, procedures_36726034_palette, procedures_36726034_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_47697214", 4, procedures_47697214_inputs, 12, 3, procedures_47697214_palette, procedures_47697214_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_52735656", 5, procedures_52735656_inputs, 12, 3, procedures_52735656_palette, procedures_52735656_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_6045348", 6, procedures_6045348_inputs, 12, 3, procedures_6045348_palette, procedures_6045348_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_65322289", 7, procedures_65322289_inputs, 12, 3, procedures_65322289_palette, procedures_65322289_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_88382997", 8, procedures_88382997_inputs, 12, 3, procedures_88382997_palette, procedures_88382997_arrays},
#endif
#if defined ALL && defined __clang__ || __GNUC__ >= 12
    {"procedures_91384836", 9, procedures_91384836_inputs, 12, 3, procedures_91384836_palette, procedures_91384836_arrays},
#endif
#if defined ALL
    {"procedures_40001551", 10, procedures_40001551_inputs, 12, 3, procedures_40001551_palette, procedures_40001551_arrays},
#endif
#if defined ALL
    {"procedures_53963701", 11, procedures_53963701_inputs, 12, 3, procedures_53963701_palette, procedures_53963701_arrays},
#endif
#if defined ALL
    {"procedures_75170921", 12, procedures_75170921_inputs, 12, 3, procedures_75170921_palette, procedures_75170921_arrays},
#endif
#if defined ALL
    {"procedures_13285943", 13, procedures_13285943_inputs, 12, 5, 0, 0},
#endif
#if defined ALL
    {"procedures_7406327", 14, procedures_7406327_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_753328", 15, procedures_753328_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_94058404", 16, procedures_94058404_inputs, 12, 3, procedures_94058404_palette, procedures_94058404_arrays},
#endif
#if defined ALL
    {"procedures_79509232", 17, procedures_79509232_inputs, 12, 3, procedures_79509232_palette, procedures_79509232_arrays},
#endif
#if defined ALL
    {"procedures_96960714", 18, procedures_96960714_inputs, 12, 3, procedures_96960714_palette, procedures_96960714_arrays},
#endif
#if defined ALL
    {"procedures_75750829", 19, procedures_75750829_inputs, 12, 3, procedures_75750829_palette, procedures_75750829_arrays},
#endif
#if defined ALL
    {"procedures_77329143", 20, procedures_77329143_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_59443144", 21, procedures_59443144_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_14434724", 22, procedures_14434724_inputs, 12, 4, procedures_14434724_palette, procedures_14434724_arrays},
#endif
#if defined ALL
    {"procedures_2746740", 23, procedures_2746740_inputs, 12, 4, procedures_2746740_palette, procedures_2746740_arrays},
#endif
#if defined ALL
    {"procedures_28158891", 24, procedures_28158891_inputs, 12, 4, procedures_28158891_palette, procedures_28158891_arrays},
#endif
#if defined ALL
    {"procedures_36666813", 25, procedures_36666813_inputs, 12, 4, procedures_36666813_palette, procedures_36666813_arrays},
#endif
#if defined ALL
    {"procedures_38825906", 26, procedures_38825906_inputs, 12, 4, procedures_38825906_palette, procedures_38825906_arrays},
#endif
#if defined ALL
    {"procedures_46690961", 27, procedures_46690961_inputs, 12, 4, procedures_46690961_palette, procedures_46690961_arrays},
#endif
    {"procedures_85747335", 28, procedures_85747335_inputs, 12, 4, procedures_85747335_palette, procedures_85747335_arrays},
#if defined ALL
    {"procedures_303386", 29, procedures_303386_inputs, 12, 3, 0, 0},
#endif
    {"procedures_34908027", 30, procedures_34908027_inputs, 12, 3, 0, 0},
#if defined ALL
    {"procedures_53534826", 31, procedures_53534826_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_56891991", 32, procedures_56891991_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_59960664", 33, procedures_59960664_inputs, 12, 3, 0, 0},
#endif
    {"procedures_6822995", 34, procedures_6822995_inputs, 12, 3, 0, 0},
#if defined ALL
    {"procedures_69681901", 35, procedures_69681901_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_75311425", 36, procedures_75311425_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_75488846", 37, procedures_75488846_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_76887522", 38, procedures_76887522_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_91823100", 39, procedures_91823100_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_1057904", 40, procedures_1057904_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_2477370", 41, procedures_2477370_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_2569454", 42, procedures_2569454_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_39430251", 43, procedures_39430251_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_55443528", 44, procedures_55443528_inputs, 12, 4, 0, 0},
#endif
    {"procedures_56357329", 45, procedures_56357329_inputs, 12, 4, 0, 0},
#if defined ALL
    {"procedures_95846770", 46, procedures_95846770_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_96356707", 47, procedures_96356707_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_44194106", 48, procedures_44194106_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_21984728", 49, procedures_21984728_inputs, 6, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_84422907", 50, procedures_84422907_inputs, 6, 3, 0, 0},
#endif
    {"procedures_98777537", 51, procedures_98777537_inputs, 6, 3, 0, 0},
#if defined ALL
    {"procedures_11348734", 52, procedures_11348734_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_85978436", 53, procedures_85978436_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_2980293", 54, procedures_2980293_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_54010587", 55, procedures_54010587_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_54478840", 56, procedures_54478840_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_56744439", 57, procedures_56744439_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_68357089", 58, procedures_68357089_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_66931316", 59, procedures_66931316_inputs, 12, 3, procedures_66931316_palette, procedures_66931316_arrays},
#endif
#if defined ALL
    {"procedures_33620375", 60, procedures_33620375_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_3446154", 61, procedures_3446154_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_70637858", 62, procedures_70637858_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_70705083", 63, procedures_70705083_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_84119732", 64, procedures_84119732_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_11596968", 65, procedures_11596968_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_31661118", 66, procedures_31661118_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_53005341", 67, procedures_53005341_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_5563001", 68, procedures_5563001_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_57912715", 69, procedures_57912715_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_96562471", 70, procedures_96562471_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_76398562", 71, procedures_76398562_inputs, 12, 4, procedures_76398562_palette, procedures_76398562_arrays},
#endif
#if defined ALL
    {"procedures_91760600", 72, procedures_91760600_inputs, 12, 4, procedures_91760600_palette, procedures_91760600_arrays},
#endif
#if defined ALL
    {"procedures_57124453", 73, procedures_57124453_inputs, 12, 4, procedures_57124453_palette, procedures_57124453_arrays},
#endif
#if defined ALL
    {"procedures_99092191", 74, procedures_99092191_inputs, 12, 4, procedures_99092191_palette, procedures_99092191_arrays},
#endif
#if defined ALL
    {"procedures_47669307", 75, procedures_47669307_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_62015489", 76, procedures_62015489_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_89155234", 77, procedures_89155234_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_31280627", 78, procedures_31280627_inputs, 12, 3, procedures_31280627_palette, procedures_31280627_arrays},
#endif
#if defined ALL
    {"procedures_70376774", 79, procedures_70376774_inputs, 12, 3, procedures_70376774_palette, procedures_70376774_arrays},
#endif
#if defined ALL
    {"procedures_72355913", 80, procedures_72355913_inputs, 12, 3, procedures_72355913_palette, procedures_72355913_arrays},
#endif
#if defined ALL
    {"procedures_23502179", 81, procedures_23502179_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_61325529", 82, procedures_61325529_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_34524818", 83, procedures_34524818_inputs, 12, 5, procedures_34524818_palette, procedures_34524818_arrays},
#endif
#if defined ALL
    {"procedures_42627212", 84, procedures_42627212_inputs, 12, 5, procedures_42627212_palette, procedures_42627212_arrays},
#endif
#if defined ALL
    {"procedures_92092470", 85, procedures_92092470_inputs, 12, 5, procedures_92092470_palette, procedures_92092470_arrays},
#endif
#if defined ALL
    {"procedures_16359215", 86, procedures_16359215_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_80674952", 87, procedures_80674952_inputs, 12, 4, procedures_80674952_palette, procedures_80674952_arrays},
#endif
#if defined ALL
    {"procedures_25376853", 88, procedures_25376853_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_34235799", 89, procedures_34235799_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_31389111", 90, procedures_31389111_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_82550413", 91, procedures_82550413_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_62785264", 92, procedures_62785264_inputs, 12, 4, procedures_62785264_palette, procedures_62785264_arrays},
#endif
#if defined ALL
    {"procedures_76623946", 93, procedures_76623946_inputs, 12, 4, procedures_76623946_palette, procedures_76623946_arrays},
#endif
#if defined ALL
    {"procedures_77600536", 94, procedures_77600536_inputs, 12, 4, procedures_77600536_palette, procedures_77600536_arrays},
#endif
#if defined ALL
    {"procedures_95043362", 95, procedures_95043362_inputs, 12, 4, procedures_95043362_palette, procedures_95043362_arrays},
#endif
#if defined ALL
    {"procedures_90446806", 96, procedures_90446806_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_76568303", 97, procedures_76568303_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_29650914", 98, procedures_29650914_inputs, 12, 4, procedures_29650914_palette, procedures_29650914_arrays},
#endif
#if defined ALL
    {"procedures_43385069", 99, procedures_43385069_inputs, 12, 4, procedures_43385069_palette, procedures_43385069_arrays},
#endif
#if defined ALL
    {"procedures_56298327", 100, procedures_56298327_inputs, 12, 4, procedures_56298327_palette, procedures_56298327_arrays},
#endif
#if defined ALL
    {"procedures_8226671", 101, procedures_8226671_inputs, 12, 4, procedures_8226671_palette, procedures_8226671_arrays},
#endif
#if defined ALL
    {"procedures_95176955", 102, procedures_95176955_inputs, 12, 4, procedures_95176955_palette, procedures_95176955_arrays},
#endif
#if defined ALL
    {"procedures_49484820", 103, procedures_49484820_inputs, 12, 4, procedures_49484820_palette, procedures_49484820_arrays},
#endif
#if defined ALL
    {"procedures_50991673", 104, procedures_50991673_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"procedures_7458001", 105, procedures_7458001_inputs, 8, 5, procedures_7458001_palette, procedures_7458001_arrays},
#endif
#if defined ALL && defined __GNUC__
    {"procedures_87146664", 106, procedures_87146664_inputs, 8, 5, procedures_87146664_palette, procedures_87146664_arrays},
#endif
    {"procedures_42529449", 107, procedures_42529449_inputs, 12, 3, 0, 0},
#if defined ALL
    {"procedures_47809446", 108, procedures_47809446_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_59595539", 109, procedures_59595539_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"procedures_25379392", 110, procedures_25379392_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"procedures_99361914", 111, procedures_99361914_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"procedures_49028851", 112, procedures_49028851_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_55386344", 113, procedures_55386344_inputs, 12, 5, 0, 0},
#endif
    {"procedures_69863890", 114, procedures_69863890_inputs, 12, 5, 0, 0},
#if defined ALL
    {"procedures_10871849", 115, procedures_10871849_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_53480779", 116, procedures_53480779_inputs, 12, 4, procedures_53480779_palette, procedures_53480779_arrays},
#endif
#if defined ALL
    {"procedures_24465516", 117, procedures_24465516_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_3728396", 118, procedures_3728396_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_49452623", 119, procedures_49452623_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_52724032", 120, procedures_52724032_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_98423382", 121, procedures_98423382_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_60210381", 122, procedures_60210381_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_8388493", 123, procedures_8388493_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_20024396", 124, procedures_20024396_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_66492150", 125, procedures_66492150_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_46694533", 126, procedures_46694533_inputs, 12, 3, 0, 0},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"procedures_81016752", 127, procedures_81016752_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_86041023", 128, procedures_86041023_inputs, 12, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_58963470", 129, procedures_58963470_inputs, 12, 3, procedures_58963470_palette, procedures_58963470_arrays},
#endif
#if defined ALL && defined __FLT_EVAL_METHOD__ && __FLT_EVAL_METHOD__ % 16 == 0
    {"procedures_76054708", 130, procedures_76054708_inputs, 12, 3, procedures_76054708_palette, procedures_76054708_arrays},
#endif
#if defined ALL
    {"procedures_24088687", 131, procedures_24088687_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_12026859", 132, procedures_12026859_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_86009041", 133, procedures_86009041_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_61294922", 134, procedures_61294922_inputs, 3, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_28885847", 135, procedures_28885847_inputs, 12, 5, procedures_28885847_palette, procedures_28885847_arrays},
#endif
#if defined ALL
    {"procedures_75189485", 136, procedures_75189485_inputs, 12, 5, procedures_75189485_palette, procedures_75189485_arrays},
#endif
#if defined ALL
    {"procedures_34632209", 137, procedures_34632209_inputs, 12, 4, procedures_34632209_palette, procedures_34632209_arrays},
#endif
#if defined ALL
    {"procedures_65542650", 138, procedures_65542650_inputs, 5, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_16939966", 139, procedures_16939966_inputs, 12, 4, procedures_16939966_palette, procedures_16939966_arrays},
#endif
#if defined ALL
    {"procedures_9556802", 140, procedures_9556802_inputs, 12, 4, procedures_9556802_palette, procedures_9556802_arrays},
#endif
#if defined ALL
    {"procedures_6050846", 141, procedures_6050846_inputs, 12, 4, procedures_6050846_palette, procedures_6050846_arrays},
#endif
#if defined ALL
    {"procedures_6806570", 142, procedures_6806570_inputs, 12, 4, procedures_6806570_palette, procedures_6806570_arrays},
#endif
#if defined ALL
    {"procedures_13967383", 143, procedures_13967383_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_18999576", 144, procedures_18999576_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_64490157", 145, procedures_64490157_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_65303458", 146, procedures_65303458_inputs, 4, 3, 0, 0},
#endif
#if defined ALL
    {"procedures_66383163", 147, procedures_66383163_inputs, 4, 3, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"procedures_47205277", 148, procedures_47205277_inputs, 12, 4, 0, 0},
#endif
#if defined ALL && defined __GNUC__
    {"procedures_88288551", 149, procedures_88288551_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_4470294", 150, procedures_4470294_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_52619041", 151, procedures_52619041_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_52638466", 152, procedures_52638466_inputs, 12, 4, 0, 0},
#endif
    {"procedures_55827981", 153, procedures_55827981_inputs, 12, 4, 0, 0},
#if defined ALL
    {"procedures_56949294", 154, procedures_56949294_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_62456851", 155, procedures_62456851_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_74555924", 156, procedures_74555924_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_80335621", 157, procedures_80335621_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_90775868", 158, procedures_90775868_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_94729656", 159, procedures_94729656_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_17655244", 160, procedures_17655244_inputs, 12, 4, 0, 0},
#endif
#if defined ALL
    {"procedures_84752111", 161, procedures_84752111_inputs, 12, 4, procedures_84752111_palette, procedures_84752111_arrays},
#endif
    {"procedures_99197397", 162, procedures_99197397_inputs, 12, 4, 0, 0},
#if defined ALL
    {"procedures_20607953", 163, procedures_20607953_inputs, 12, 5, procedures_20607953_palette, procedures_20607953_arrays},
#endif
#if defined ALL
    {"procedures_78028268", 164, procedures_78028268_inputs, 12, 4, procedures_78028268_palette, procedures_78028268_arrays},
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
