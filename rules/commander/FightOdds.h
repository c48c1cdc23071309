#pragma once

#include "rules/battle/Queries.h"

namespace vaward {

/// Where a fight that is only thought of would be.
struct Prospect
{
    Both<TerrainKinds> terrain;
    /// Where the defender would be hit.
    BaseFace face = BaseFace::Front;
};

/// What troops can expect of each other, found by fighting it out under the rules in play and remembered.
/// This is all that the commander knows of what anything is worth. It is for one thread.
class FightOdds
{
public:
    /// A piece, and a number that is the same for all that fight alike.
    struct Troop
    {
        const Piece *piece = nullptr;
        std::uint64_t kind = 0;
        int left = 1;
    };

    explicit FightOdds(const Setup &setup);

    /// The hits that a shot makes on average; none where the rules forbid it.
    double shot(const Troop &shooter, const Troop &target, const Prospect &prospect = {});
    /// From 0 to 1: the attacker's share of the harm that a charge and the rounds after it do, each side's
    /// hits counted against what it has left. Zero where it may not attack.
    double edge(const Troop &attacker, const Troop &defender, const Prospect &prospect = {});
    /// Whether the tag does its bearer good (above zero) or harm, against that enemy coming at that face.
    double worthOf(TagBit tag, const Troop &bearer, const Troop &enemy, BaseFace face = BaseFace::Front);

private:
    struct Entry
    {
        std::uint64_t key = 0;
        /// The hits that each takes.
        Both<float> hits;
    };

    Both<float> hitsTaken(CombatKind kind, const Troop &attacker, const Troop &defender,
                          const Prospect &prospect);
    double diceShareOf(const Troop &troop) const
    {
        return m_diceFade ? double(troop.left) / std::max(1, troop.piece->strength) : 1;
    }
    Both<float> workOut(CombatKind kind, const Both<const Piece *> &pieces, const Prospect &prospect) const;

    const Setup &m_setup;
    std::vector<Entry> m_entries;
    /// A unit rolls fewer dice as it takes hits.
    bool m_diceFade = false;
};

/// What an attack gains, as an edge, on an enemy that already has its hands full.
constexpr double secondAttacker = 0.25;
/// The edge from which a unit that could shoot charges instead.
constexpr double betterThanShooting = 0.62;

/// Where hits are hidden, a side judges its enemy by Vigour alone.
inline FightOdds::Troop troopKnownTo(SideId side, const State &state, const Piece &piece)
{
    const bool isHidden = state.hitsHidden && piece.side != side;
    return {&piece, piece.likeness,
            std::max(1, isHidden ? (piece.strength * (3 - int(vigourOf(piece))) + 1) / 3 : piece.left())};
}

} // namespace vaward
