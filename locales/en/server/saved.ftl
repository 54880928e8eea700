## Saved teams and terms

saved-team-size = A team has from 1 to { $most } pieces.
saved-team-twice = A team cannot hold this piece twice: { $piece }.
saved-team-limit = An account may have { $most } saved teams. Delete one first.
saved-terms-size = Saved terms may take { $most } bytes.
saved-terms-limit = An account may have { $most } favourite terms. Delete some first.
