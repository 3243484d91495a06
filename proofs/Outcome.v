(** What follows from the shape of the rules, with no number theory. *)

From Coq Require Import ZArith Lia.
From Wythoff Require Import Rules.

Lemma move_mirror d a b a' b' : move d a b a' b' -> move d b a b' a'.
Proof. unfold move. lia. Qed.

Lemma move_shrinks d a b a' b' :
  move d a b a' b' -> 0 <= a' <= a /\ 0 <= b' <= b /\ a' + b' < a + b.
Proof. unfold move. lia. Qed.

(** Every game ends, so a fact may be assumed of the positions one move on. *)
Lemma play_induction d (P : Z -> Z -> Prop) :
  (forall a b, 0 <= a -> 0 <= b ->
     (forall a' b', move d a b a' b' -> P a' b') -> P a b) ->
  forall a b, 0 <= a -> 0 <= b -> P a b.
Proof.
  intros step.
  enough (H : forall s, 0 <= s -> forall a b, 0 <= a -> 0 <= b -> a + b = s -> P a b)
    by (intros a b ? ?; apply (H (a + b)); lia).
  refine (Z_lt_induction _ _). intros s IH a b Ha Hb Hs.
  apply step; trivial. intros a' b' M%move_shrinks.
  apply (IH (a' + b')); lia.
Qed.

Lemma not_both d a b : 0 <= a -> 0 <= b -> winning d a b -> losing d a b -> False.
Proof.
  revert a b. refine (play_induction d _ _). intros a b _ _ IH W L.
  destruct W as [a b a' b' M L']. destruct L as [a b all_win].
  exact (IH a' b' M (all_win a' b' M) L').
Qed.

(** A set that no move stays in, and that every other position can reach, is
    the set of losing positions. *)
Lemma kernel_decides d (K : Z -> Z -> Prop) :
  (forall a b a' b', K a b -> move d a b a' b' -> ~ K a' b') ->
  (forall a b, 0 <= a -> 0 <= b ->
     K a b \/ exists a' b', move d a b a' b' /\ K a' b') ->
  forall a b, 0 <= a -> 0 <= b ->
    (K a b /\ losing d a b) \/ (~ K a b /\ winning d a b).
Proof.
  intros independent absorbing.
  refine (play_induction d _ _). intros a b Ha Hb IH.
  destruct (absorbing a b Ha Hb) as [inside | (a' & b' & M & target)].
  - left. split; trivial. constructor. intros a' b' M.
    pose proof (independent a b a' b' inside M). destruct (IH a' b' M); tauto.
  - right. split.
    + intros inside. exact (independent a b a' b' inside M target).
    + apply (some_move_wins d a b a' b' M). destruct (IH a' b' M); tauto.
Qed.
