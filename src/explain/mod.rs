//! Why a position is won or lost: the facts, and their wording.
