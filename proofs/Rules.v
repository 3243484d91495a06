(** The rules of Wythoff's game in normal play. Piles are [a] and [b]; a move
    that takes from both may take amounts that differ by up to [d]. *)

From Coq Require Import ZArith.
Open Scope Z_scope.

(** One move leads from (a, b) to (a', b'). It takes [x] and [y] stones. *)
Definition move (d a b a' b' : Z) : Prop :=
  let x := a - a' in
  let y := b - b' in
  0 <= a' /\ 0 <= b' /\
  (   (0 < x /\ y = 0)
   \/ (x = 0 /\ 0 < y)
   \/ (0 < x /\ 0 < y /\ Z.abs (x - y) <= d)).

(** The player to move wins if some move leaves a losing position, and loses
    if every move leaves a winning one. So a player with no move loses. *)
Inductive winning (d : Z) : Z -> Z -> Prop :=
| some_move_wins a b a' b' :
    move d a b a' b' -> losing d a' b' -> winning d a b
with losing (d : Z) : Z -> Z -> Prop :=
| every_move_loses a b :
    (forall a' b', move d a b a' b' -> winning d a' b') -> losing d a b.
