(** The formulas that the Rust code computes, as programs that Coq can run.
    [Z] is the binary integers; [/] and [Z.sqrt] round down. *)

From Coq Require Import ZArith Bool List.
Import ListNotations.
Open Scope Z_scope.

(** The test with no root, step for step as in [wythoff::is_losing]. *)
Definition is_losing (d first second : Z) : bool :=
  let a := Z.min first second in
  let b := Z.max first second in
  let gap := b - a in
  let k := d + 1 in
  let n := gap / k in
  (gap mod k =? 0) && (n <=? a) &&
  (let u := a - n in
   let v := b - n in
   (u * v <=? n * n) && (n * n - u * v <=? u + v)).

(** The two piles of the n-th losing pair. *)
Definition lower (d n : Z) : Z :=
  let k := d + 1 in (n * (2 - k) + Z.sqrt (n * n * (k * k + 4))) / 2.

Definition upper (d n : Z) : Z := lower d n + (d + 1) * n.

(** How many lower piles, and how many upper piles, lie in 1..x. *)
Definition count_lower (d x : Z) : Z :=
  let k := d + 1 in
  (Z.sqrt ((x + 1) * (x + 1) * (k * k + 4)) + (x + 1) * (k - 2)) / (2 * k).

Definition count_upper (d x : Z) : Z := x - count_lower d x.

(** How many losing cells lie in 0..x by 0..y. *)
Definition count_losing (d x y : Z) : Z :=
  1 + Z.min (count_lower d x) (count_upper d y)
    + Z.min (count_upper d x) (count_lower d y).

(** The other pile of the losing pair that holds x. *)
Definition partner (d x : Z) : Z :=
  let k := d + 1 in
  let n := count_lower d x in
  if lower d n =? x then x + k * n else x - k * (x - n).

(** The positions that are tried as targets of a winning move from (a, b). *)
Definition candidates (d a b : Z) : list (Z * Z) :=
  let k := d + 1 in
  let gap := Z.abs (b - a) in
  let oriented n :=
    if a <=? b then (lower d n, upper d n) else (upper d n, lower d n) in
  [ (a, partner d a); (partner d b, b);
    oriented (gap / k); oriented ((gap + k - 1) / k) ].
