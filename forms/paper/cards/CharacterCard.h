#pragma once

#include "forms/paper/cards/Card.h"
#include "model/army/Army.h"
#include "rules/combat/Rulebook.h"

namespace vaward::paper {

/// What a game, or a place in a pack, adds to a character.
struct CharacterState
{
    QString code;
    /// "with A9", "captured".
    QString status;
    int hits = 0;
    /// Once for each copy that he has cast.
    QList<SpellId> spentSpells;
};

/// How a side's cards look.
struct CardLook
{
    QRgb colour = 0xff27508f;
    bool greyPictures = false;
    DistanceStyle distances;
};

/// A statistic for each column of the chart. With `strength` that figure is shown as boxes.
QList<Card::Statistic> statisticsOf(const RuleSet &rules, const Profile &profile,
                                    const DistanceStyle &distances, std::optional<Card::Boxes> strength = {});

Card characterCard(const Army &army, const Character &character, const Rulebook &rulebook,
                   const CardLook &look, const CharacterState &state = {});

/// One for each spell that he holds, and for each copy of a powerful one.
QList<Card> spellCards(const Army &army, const Character &character, const CardLook &look,
                       const CharacterState &state = {});

} // namespace vaward::paper
