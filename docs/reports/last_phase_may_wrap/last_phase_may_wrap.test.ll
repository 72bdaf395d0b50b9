; REQUIRES: x86-registered-target, native, target=x86_64{{.*}}
; RUN: opt -passes=loop-vectorize -S < %s | lli -O0 | FileCheck %s
; CHECK: got 4160749568, wanted 4160749568

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-conda-linux-gnu"

@samples = dso_local local_unnamed_addr global [47 x i32] zeroinitializer, align 16
@.str = private unnamed_addr constant [29 x i8] c"got %llu, wanted 4160749568\0A\00", align 1

define dso_local i32 @LastLoudPhase() local_unnamed_addr #0 {
entry:
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %spec.select.lcssa = phi i32 [ %spec.select, %for.body ]
  ret i32 %spec.select.lcssa

for.body:                                         ; preds = %entry, %for.body
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body ]
  %phase.05 = phi i32 [ 0, %entry ], [ %spec.select, %for.body ]
  %arrayidx = getelementptr inbounds [4 x i8], ptr @samples, i64 %indvars.iv
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !9
  %cmp1 = icmp sgt i32 %0, 62
  %1 = trunc i64 %indvars.iv to i32
  %mul = mul i32 %1, -134217728
  %spec.select = select i1 %cmp1, i32 %mul, i32 %phase.05
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 47
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10
}

define dso_local i32 @main() local_unnamed_addr #1 {
entry:
  store i32 70, ptr getelementptr inbounds (i8, ptr @samples, i64 20), align 4, !tbaa !9
  store i32 70, ptr getelementptr inbounds (i8, ptr @samples, i64 132), align 4, !tbaa !9
  %call = tail call i32 @LastLoudPhase()
  %conv = zext i32 %call to i64
  %call1 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %conv) #3
  %cmp = icmp ne i32 %call, -134217728
  %conv2 = zext i1 %cmp to i32
  ret i32 %conv2
}

declare noundef i32 @printf(ptr noundef readonly, ...) local_unnamed_addr #2
attributes #0 = { nofree noinline norecurse nosync nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!6, !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
