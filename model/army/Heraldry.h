#pragma once

#include "model/army/Army.h"
#include "rules/emblems/Emblem.h"

// The arms, emblems and photographs that an army's parts go by.

namespace vaward {

/// Arms that set a colour on a metal or a metal on a colour. The same seed gives the same arms everywhere.
Arms generatedArms(quint32 seed);

/// The division's, or the army's for none. Until a player chooses, an army's come from its name, and a
/// division's have the army's tinctures with another ordinary and charge.
Arms armsOf(const Army &army, DivisionId division = {});

/// Renames the army, and keeps the arms that its former name gave it.
void renameArmy(Army &army, const QString &name);

/// A crown for the general, a wand for a magician, a banner for a commander, and otherwise a helm.
Emblem emblemOf(const Army &army, const Character &character);
/// Of a type that the army may have lost.
Emblem emblemOf(const Army &army, const TypeId &type);

/// The entry's own, or else its type's; empty for none.
QString photographOf(const Army &army, const Entry &entry);

/// Whether it has arms that a player chose, or any picture. Lists and spreadsheets cannot hold those.
bool hasArtwork(const Army &army);

QString labelOf(Tincture tincture);
QString labelOf(Arms::Partition partition);
QString labelOf(Arms::Ordinary ordinary);

} // namespace vaward
