#include "rules/commander/Charge.h"

namespace vaward {

bool Charge::make(const Sighting &unit, double leastEdge)
{
    const Piece &piece = m_state[unit.id];
    const double allowance = moveAllowance(m_staff.setup, piece);
    Few<std::tuple<double, PieceId, Why>, 16> choices;
    for (const Sighting &enemy : m_staff.enemies) {
        const Piece &other = m_state[enemy.id];
        if (!mayBeWithin(piece.base, other.base, allowance) || !other.isOnTable())
            continue;
        const double gap = separation(piece.base, other.base);
        if (gap > allowance || !isInArc(piece.base, other.base, m_staff.field.attackArc()))
            continue;
        const BaseFace face = faceNearest(other.base, piece.base);
        if (!isFaceFree(m_staff.setup, m_state, other, face, unit.id))
            continue;
        const Prospect prospect{
            {m_staff.field.ground().kindsAt(other.base.nearestTo(piece.base.at)
                                            + (piece.base.at - other.base.at).unit() * piece.base.halfDepth),
             enemy.terrain},
            face};
        double edge = m_staff.odds.edge(m_staff.troop(unit), m_staff.troop(enemy), prospect);
        if (edge <= 0)
            continue;
        edge += other.engaged.isEmpty() ? 0 : secondAttacker;
        const Why why = prospect.face != BaseFace::Front ? Why::HitFlank
                        : !other.engaged.isEmpty()       ? Why::Support
                        : edge >= 0.5                    ? Why::Attack
                                                         : Why::Press;
        if (edge >= leastEdge)
            choices.append({m_staff.style == Style::Rush ? gap : gap / 100 - edge, enemy.id, why});
    }
    std::ranges::sort(choices);
    return std::ranges::any_of(choices, [&](const auto &choice) {
        const auto &[rank, enemy, why] = choice;
        m_staff.because(unit.id, {why, enemy});
        return goAt(unit, m_state[enemy]);
    });
}

/// At the middle of the face if it can, and else at the part that is nearest, or that others leave free.
bool Charge::goAt(const Sighting &unit, const Piece &enemy)
{
    const Piece &piece = m_state[unit.id];
    const BaseFace face = faceNearest(enemy.base, piece.base);
    const double widest =
        enemy.base.halfLengthOf(face) + (m_staff.field.rules().squaresUp ? piece.base.halfWidth - 0.5 : -0.1);
    const double nearest =
        std::clamp((piece.base.at - enemy.base.at).dot(enemy.base.outwards(face).toRight()), -widest, widest);
    const double reach = moveAllowance(m_staff.setup, piece) + 0.02;
    constexpr int mostTries = 3;
    const Point alongFace = enemy.base.outwards(face).toRight();
    // What is plainly impossible is not put to the engine.
    double offset = std::abs(nearest) < widest / 2 || m_staff.field.rules().squaresUp ? 0 : nearest;
    for (int tries = 0; tries < mostTries; ++tries) {
        const order::Advance advance = attackOn(m_staff.setup, piece, enemy, offset);
        const Base end = piece.base.posed(advance.path.last(), *advance.facing);
        const double length = (end.at - piece.base.at).length();
        double next = nearest;
        if (const Piece *inTheWay = length > reach ? nullptr : m_staff.unitUnder(end, unit.id)) {
            const double hand = (inTheWay->base.at - end.at).dot(alongFace) > 0 ? -1 : 1;
            next = std::clamp(offset + hand * std::max(widest / 2, 0.1 - separation(end, inTheWay->base)),
                              -widest, widest);
        } else if (length <= reach && m_staff.field.ground().allowsStanding(end.at, piece.fighter.tags)
                   && frontTouches(end, enemy.base, m_staff.field.cornerInset())
                   && groundAllows(m_staff.setup, piece, (end.at - piece.base.at).unit(), length, reach)
                          >= length) {
            if (m_march.make(advance))
                return true;
            if (objectionToAttack(m_staff.setup, m_state, piece, enemy))
                return false;
        } else if (offset == nearest && length <= reach && tries == 0) {
            next = 0;
        }
        if (std::exchange(offset, next) == next)
            break;
    }
    return false;
}

} // namespace vaward
