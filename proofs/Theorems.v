(** The main theorems. Their statements use Rules.v, Formulas.v,
    [mex_recurrence] of Recurrence.v and [has_size] of Counting.v.
    Each holds for every d >= 0 and for piles of any size. *)

From Coq Require Import ZArith List Lia.
From Wythoff Require Import Rules Formulas Outcome Beatty Pairs IntegerTest
  Recurrence Candidates Counting.

(** Every position is exactly one of winning and losing. *)
Theorem winning_xor_losing : forall d a b, 0 <= d -> 0 <= a -> 0 <= b ->
  (winning d a b \/ losing d a b) /\ ~ (winning d a b /\ losing d a b).
Proof.
  intros d a b Hd Ha Hb.
  pose proof (listed_decides d Hd a b Ha Hb). pose proof (not_both d a b Ha Hb). tauto.
Qed.

(** The test that the code runs decides the game. *)
Theorem losing_iff_test : forall d a b, 0 <= d -> 0 <= a -> 0 <= b ->
  losing d a b <-> is_losing d a b = true.
Proof. intros. now rewrite losing_iff_listed, is_losing_iff_listed. Qed.

(** That test is the textbook inequality. *)
Theorem test_iff_textbook : forall d a b, 0 <= d -> a <= b ->
  is_losing d a b = true <->
  exists n, b - a = (d + 1) * n /\ n <= a /\
    (a - n) * (b - n) <= n * n < (a - n + 1) * (b - n + 1).
Proof. intros. now apply is_losing_textbook. Qed.

(** The losing positions are the pairs of the closed form, and their mirrors. *)
Theorem losing_iff_closed_form : forall d a b, 0 <= d -> 0 <= a -> 0 <= b ->
  losing d a b <->
  exists n, 0 <= n /\
    (a = lower d n /\ b = upper d n \/ a = upper d n /\ b = lower d n).
Proof. intros. now apply losing_iff_listed. Qed.

(** The pairs come in order, so the one of index n is the n-th. *)
Theorem pairs_increase : forall d m n, 0 <= d -> 0 <= m < n ->
  lower d m < lower d n /\ upper d m < upper d n.
Proof. auto using lower_increasing, upper_increasing. Qed.

(** The closed form solves the mex recurrence, and nothing else does. *)
Theorem mex_iff_closed_form : forall d A B, 0 <= d ->
  mex_recurrence d A B <-> forall n, 0 <= n -> A n = lower d n /\ B n = upper d n.
Proof. intros. now apply recurrence_iff_closed_form. Qed.

(** Each pile is in exactly one losing pair, which [partner] finds. *)
Theorem losing_iff_partner : forall d a b, 0 <= d -> 0 <= a -> 0 <= b ->
  losing d a b <-> b = partner d a.
Proof. intros. now rewrite losing_iff_listed, listed_iff_partner. Qed.

(** A legal move wins exactly when its target is one of the four candidates. *)
Theorem winning_move_iff_candidate : forall d a b a' b', 0 <= d ->
  move d a b a' b' -> (losing d a' b' <-> In (a', b') (candidates d a b)).
Proof.
  intros d a b a' b' Hd M. pose proof (move_shrinks _ _ _ _ _ M).
  rewrite losing_iff_listed by lia. split.
  - now apply listed_target_is_candidate.
  - apply candidates_listed; lia.
Qed.

(** The counts are the last indexes whose piles are at most x. *)
Theorem pile_counts : forall d x n, 0 <= d -> 0 <= x -> 0 <= n ->
  (lower d n <= x <-> n <= count_lower d x) /\
  (upper d n <= x <-> n <= count_upper d x).
Proof. intros. now rewrite count_lower_spec, count_upper_spec. Qed.

(** [count_losing] counts the losing cells of a rectangle. *)
Theorem rectangle_count : forall d x y, 0 <= d -> 0 <= x -> 0 <= y ->
  has_size (fun '(a, b) => 0 <= a <= x /\ 0 <= b <= y /\ losing d a b)
           (count_losing d x y).
Proof. intros. apply rectangle_size; auto using losing_iff_listed. Qed.
