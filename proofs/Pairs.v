(** The pairs of the closed form are exactly the losing positions. *)

From Coq Require Import ZArith Lia.
From Wythoff Require Import Rules Formulas Outcome Beatty.

Section Pairs.
Variable d : Z.
Hypothesis Hd : 0 <= d.
Local Notation k := (d + 1).

Definition listed (a b : Z) : Prop :=
  exists n, 0 <= n /\
    (a = lower d n /\ b = upper d n \/ a = upper d n /\ b = lower d n).

Lemma listed_mirror a b : listed a b -> listed b a.
Proof. intros (n & H). exists n. tauto. Qed.

Lemma listed_nonnegative a b : listed a b -> 0 <= a /\ 0 <= b.
Proof.
  intros (n & H).
  pose proof (lower_at_least_index d Hd n). pose proof (lower_le_upper d Hd n). lia.
Qed.

Lemma partner_listed x : 0 <= x -> listed x (partner d x).
Proof.
  intros Hx. destruct (count_lower_brackets d Hd x Hx) as [range _].
  pose proof (lower_or_upper d Hd x Hx). unfold partner.
  destruct (Z.eqb_spec (lower d (count_lower d x)) x).
  - exists (count_lower d x). unfold upper. lia.
  - exists (count_upper d x). unfold upper, count_upper in *. lia.
Qed.

Lemma listed_unique a b b' : listed a b -> listed a b' -> b = b'.
Proof.
  intros (n & Hn & N) (m & Hm & M).
  pose proof (lower_zero d). pose proof (upper_zero d).
  destruct N as [[? ->] | [? ->]], M as [[? ->] | [? ->]].
  - pose proof (lower_order d Hd n m). pose proof (lower_order d Hd m n). f_equal. lia.
  - destruct (lower_meets_upper d Hd n m) as [-> ->]; lia.
  - destruct (lower_meets_upper d Hd m n) as [-> ->]; lia.
  - pose proof (upper_order d Hd n m). pose proof (upper_order d Hd m n). f_equal. lia.
Qed.

(** The signed difference of a listed pair is a multiple of k, and fixes the pair. *)
Lemma listed_by_difference a b : listed a b ->
  exists j, b - a = k * j /\
    a = if 0 <=? j then lower d j else upper d (- j).
Proof.
  intros (n & Hn & [[-> ->] | [-> ->]]).
  - exists n. unfold upper. destruct (Z.leb_spec 0 n); lia.
  - exists (- n). rewrite Z.opp_involutive. split; [unfold upper; lia |].
    destruct (Z.leb_spec 0 (- n)); trivial.
    replace n with 0 by lia. apply upper_zero.
Qed.

Lemma no_move_between_listed a b a' b' :
  listed a b -> move d a b a' b' -> ~ listed a' b'.
Proof.
  intros from (_ & _ & [first | [second | both]]) to.
  - replace b' with b in to by lia.
    pose proof (listed_unique b a a' (listed_mirror _ _ from) (listed_mirror _ _ to)). lia.
  - replace a' with a in to by lia. pose proof (listed_unique a b b' from to). lia.
  - apply listed_by_difference in from as (i & Hi & Ha), to as (j & Hj & Ha').
    assert (- k < k * (i - j) < k) as close by lia.
    assert (i = j) by (clear - Hd close; nia). subst j. lia.
Qed.

Lemma sorted_reaches_listed a b : 0 <= a <= b ->
  listed a b \/ exists a' b', move d a b a' b' /\ listed a' b'.
Proof.
  intros Hab. pose proof (partner_listed a ltac:(lia)) as L.
  destruct (Z.lt_trichotomy (partner d a) b) as [short | [<- | long]].
  - right. exists a, (partner d a). split; trivial.
    apply listed_nonnegative in L. unfold move. lia.
  - now left.
  - (* Here a is the n-th lower pile, and the gap is that of an earlier pair. *)
    right. destruct L as (n & Hn & L). pose proof (lower_le_upper d Hd n Hn).
    assert (a = lower d n /\ b - a < k * n) as [Ha gap] by (unfold upper in *; lia).
    pose proof (Z.div_mod (b - a) k). pose proof (Z.mod_pos_bound (b - a) k).
    set (m := (b - a) / k) in *.
    assert (0 <= m) by (apply Z.div_pos; lia).
    assert (m < n) by (apply Z.div_lt_upper_bound; lia).
    assert (target : listed (lower d m) (upper d m)) by (exists m; auto).
    exists (lower d m), (upper d m). split; trivial.
    apply listed_nonnegative in target. pose proof (lower_increasing d Hd m n).
    clear L long. unfold move, upper in *. lia.
Qed.

Lemma listed_decides a b : 0 <= a -> 0 <= b ->
  (listed a b /\ losing d a b) \/ (~ listed a b /\ winning d a b).
Proof.
  revert a b. apply kernel_decides; [exact no_move_between_listed |].
  intros a b Ha Hb. destruct (Z_le_gt_dec a b).
  - apply sorted_reaches_listed. lia.
  - destruct (sorted_reaches_listed b a ltac:(lia)) as [L | (b' & a' & M & L)].
    + left. now apply listed_mirror.
    + right. exists a', b'. auto using move_mirror, listed_mirror.
Qed.

Lemma losing_iff_listed a b : 0 <= a -> 0 <= b -> losing d a b <-> listed a b.
Proof.
  intros Ha Hb. pose proof (listed_decides a b Ha Hb).
  pose proof (not_both d a b Ha Hb). tauto.
Qed.

Lemma listed_iff_partner a b : 0 <= a -> listed a b <-> b = partner d a.
Proof.
  intros L%partner_listed. split; [| now intros ->].
  intros H. exact (listed_unique _ _ _ H L).
Qed.

End Pairs.
