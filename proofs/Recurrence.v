(** The mex recurrence, and that the closed form is its only solution. *)

From Coq Require Import ZArith Lia.
From Wythoff Require Import Formulas Beatty.

(** x is the least natural number that is not [used]. *)
Definition is_mex (used : Z -> Prop) (x : Z) : Prop :=
  0 <= x /\ ~ used x /\ forall y, 0 <= y < x -> used y.

Definition mex_recurrence (d : Z) (A B : Z -> Z) : Prop :=
  forall n, 0 <= n ->
    is_mex (fun x => exists i, 0 <= i < n /\ (A i = x \/ B i = x)) (A n) /\
    B n = A n + (d + 1) * n.

Lemma mex_transfer (S T : Z -> Prop) x :
  (forall y, S y <-> T y) -> is_mex S x -> is_mex T x.
Proof. unfold is_mex. intros same. now setoid_rewrite same. Qed.

Lemma mex_unique S x y : is_mex S x -> is_mex S y -> x = y.
Proof.
  intros (Hx & x_free & below_x) (Hy & y_free & below_y).
  destruct (Z.lt_trichotomy x y) as [? | [? | ?]]; trivial; exfalso; auto.
Qed.

Section Recurrence.
Variable d : Z.
Hypothesis Hd : 0 <= d.

Lemma lower_is_mex n : 0 <= n ->
  is_mex (fun x => exists i, 0 <= i < n /\ (lower d i = x \/ upper d i = x)) (lower d n).
Proof.
  intros Hn. repeat split.
  - pose proof (lower_at_least_index d Hd n). lia.
  - intros (i & Hi & H). pose proof (lower_increasing d Hd i n Hi).
    pose proof (lower_meets_upper d Hd n i). lia.
  - intros y [Hy below].
    assert (exists i, 0 <= i /\ (lower d i = y \/ upper d i = y)) as (i & Hi & H).
    { destruct (count_lower_brackets d Hd y Hy) as [range _].
      destruct (lower_or_upper d Hd y Hy);
        [exists (count_lower d y) | exists (count_upper d y)]; unfold count_upper in *; lia. }
    exists i. pose proof (lower_order d Hd n i). pose proof (lower_le_upper d Hd i). lia.
Qed.

(** Sequences that follow the closed form below n have its mex at n. *)
Lemma mex_after_agreement A B n : 0 <= n ->
  (forall i, 0 <= i < n -> A i = lower d i /\ B i = upper d i) ->
  is_mex (fun x => exists i, 0 <= i < n /\ (A i = x \/ B i = x)) (lower d n).
Proof.
  intros Hn agree. refine (mex_transfer _ _ _ _ (lower_is_mex n Hn)).
  intros y. split; intros (i & Hi & H); exists i; specialize (agree i Hi); lia.
Qed.

Lemma recurrence_iff_closed_form A B :
  mex_recurrence d A B <-> forall n, 0 <= n -> A n = lower d n /\ B n = upper d n.
Proof.
  split.
  - intros recurrence. refine (Zlt_0_ind _ _). intros n IH Hn.
    destruct (recurrence n Hn) as [mex step].
    pose proof (mex_unique _ _ _ mex (mex_after_agreement A B n Hn IH)).
    unfold upper. lia.
  - intros agree n Hn. destruct (agree n Hn) as [-> ->]. split; trivial.
    apply mex_after_agreement; trivial. intros i Hi. apply agree. lia.
Qed.

End Recurrence.
