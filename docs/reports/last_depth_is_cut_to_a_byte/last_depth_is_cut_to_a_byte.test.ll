; REQUIRES: x86-registered-target, native, target=x86_64{{.*}}
; RUN: opt -passes=loop-vectorize -S < %s | lli -O0 | FileCheck %s
; CHECK: got 56, wanted 56

target triple = "x86_64-conda-linux-gnu"

@echoes = dso_local local_unnamed_addr global [48 x i16] zeroinitializer, align 16
@.str = private unnamed_addr constant [21 x i8] c"got %lld, wanted 56\0A\00", align 1

define dso_local signext i8 @LastEchoDepth(i32 noundef %readings) local_unnamed_addr #0 {
entry:
  %tobool.not7 = icmp eq i32 %readings, 0
  br i1 %tobool.not7, label %for.cond.cleanup, label %for.body.preheader

for.body.preheader:                               ; preds = %entry
  %0 = sext i32 %readings to i64
  br label %for.body

for.cond.cleanup.loopexit:                        ; preds = %for.body
  %cond.lcssa = phi i8 [ %cond, %for.body ]
  br label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond.cleanup.loopexit, %entry
  %last.0.lcssa = phi i8 [ 0, %entry ], [ %cond.lcssa, %for.cond.cleanup.loopexit ]
  ret i8 %last.0.lcssa

for.body:                                         ; preds = %for.body.preheader, %for.body
  %indvars.iv = phi i64 [ %0, %for.body.preheader ], [ %indvars.iv.next, %for.body ]
  %depth.09 = phi i8 [ -128, %for.body.preheader ], [ %sub, %for.body ]
  %last.08 = phi i8 [ 0, %for.body.preheader ], [ %cond, %for.body ]
  %arrayidx = getelementptr inbounds [2 x i8], ptr @echoes, i64 %indvars.iv
  %1 = load i16, ptr %arrayidx, align 2, !tbaa !9
  %tobool1.not = icmp eq i16 %1, 0
  %cond = select i1 %tobool1.not, i8 %last.08, i8 %depth.09
  %sub = add i8 %depth.09, -2
  %indvars.iv.next = add nsw i64 %indvars.iv, -1
  %tobool.not = icmp eq i64 %indvars.iv.next, 0
  br i1 %tobool.not, label %for.cond.cleanup.loopexit, label %for.body, !llvm.loop !11
}


define dso_local i32 @main() local_unnamed_addr #2 {
entry:
  %readings = alloca i32, align 4
  store volatile i32 40, ptr %readings, align 4, !tbaa !13
  store i16 1, ptr getelementptr inbounds (i8, ptr @echoes, i64 8), align 8, !tbaa !9
  store i16 1, ptr getelementptr inbounds (i8, ptr @echoes, i64 80), align 16, !tbaa !9
  %readings.0.readings.0.readings.0. = load volatile i32, ptr %readings, align 4, !tbaa !13
  %call = tail call signext i8 @LastEchoDepth(i32 noundef %readings.0.readings.0.readings.0.)
  %conv = sext i8 %call to i64
  %call1 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i64 noundef %conv) #4
  %cmp = icmp ne i8 %call, 56
  %conv2 = zext i1 %cmp to i32
  ret i32 %conv2
}

declare noundef i32 @printf(ptr noundef readonly, ...) local_unnamed_addr #3
attributes #0 = { "kept" nofree noinline norecurse nosync nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "kept" mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "kept" nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "kept" nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "kept" nounwind }
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !7, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!6, !6, i64 0}
