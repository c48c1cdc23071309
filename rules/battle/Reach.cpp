#include "rules/battle/Reach.h"

#include "rules/battle/Contact.h"
#include "rules/battle/Queries.h"

namespace vaward {
namespace {

/// Left between bases in contact, so that rounding never makes them overlap.
constexpr double hair = 0.04;

bool mayStand(const Setup &setup, const State &state, const Piece &piece, const Base &base)
{
    const Field &field = *setup.field;
    const auto isOnTable = [&](Point corner) { return field.contains(corner, -hair); };
    if (!std::ranges::all_of(base.corners(), isOnTable)
        || !field.ground().allowsStanding(base.at, piece.fighter.tags))
        return false;
    return std::ranges::none_of(state.pieces, [&](const Piece &other) {
        return takesRoom(other) && other.id != piece.id
               && (other.side == piece.side
                       ? overlap(base, other.base)
                       : isWithin(base, other.base, std::max(field.keepFromEnemy(), 2 * contactGap)));
    });
}

} // namespace

double moveAllowance(const Setup &setup, const Piece &piece)
{
    int move = piece.figure(Figure::Move);
    if (const std::optional<Amount> roll = moveRoll(setup, piece))
        move = piece.has(Deed::Moved) ? 0 : roll->highest();
    double share = 1;
    for (const Marker &marker : piece.markers) {
        move = marker.name == setup.moveName ? marker.number : move;
        share = marker.name == setup.halfMoveName ? 0.5 : share;
    }
    const double inches = setup.field->inches(std::max(0, move)) * share;
    if (!piece.has(Deed::Shot))
        return inches;
    const Field::ShootingMove after = setup.field->shootingMove(piece.fighter.tags, inches);
    return after.mayFollowShot ? after.inches : 0;
}

double groundAllows(const Setup &setup, const Piece &piece, Point direction, double length, double allowance)
{
    const Field &field = *setup.field;
    const TagSet &tags = piece.fighter.tags;
    const bool isSlowed = field.turningOf(tags) == FieldRules::Turning::HalfSpeed
                          && direction.dot(piece.base.ahead) < field.aheadArc();
    if (field.flies(tags))
        return std::min(length, allowance / (isSlowed ? 2 : 1));
    Walk walk{allowance};
    return field.ground().walk(piece.base.at, direction, length, tags, walk, isSlowed ? 2 : 1);
}

Objection objectionToAttack(const Setup &setup, const State &state, const Piece &unit, const Piece &enemy)
{
    const Field &field = *setup.field;
    const auto against = [&](Fault fault, const Modifier *row = nullptr) {
        return Objection{.fault = fault,
                         .piece = unit.id,
                         .other = fault == Fault::HasShot ? PieceId() : enemy.id,
                         .side = unit.side,
                         .row = row,
                         .severity = Objection::Severity::Warning};
    };
    if (!isInArc(unit.base, enemy.base, field.attackArc()))
        return against(Fault::OutOfArc);
    if (isStopped(setup, state, unit.side))
        return against(Fault::Stopped);
    if (unit.has(Deed::Shot) && !field.rules().attacksAfterShooting)
        return against(Fault::HasShot);
    if (const Modifier *row = forbiddingCharge(setup, state, {unit.id}, enemy.fighter))
        return against(Fault::MayNotAttack, row);
    if (!isFaceFree(setup, state, enemy, faceNearest(enemy.base, unit.base), unit.id))
        return against(Fault::FaceTaken);
    return sightOf(setup, state, unit, enemy) == Sight::Blocked ? against(Fault::OutOfSight) : Objection();
}

order::Advance attackOn(const Setup &setup, const Piece &unit, const Piece &enemy, double offset)
{
    const BaseFace face = faceNearest(enemy.base, unit.base);
    const Point outwards = enemy.base.outwards(face);
    const Point middle = enemy.base.at + outwards * enemy.base.depthTo(face) + outwards.toRight() * offset;
    if (setup.field->rules().squaresUp)
        return {unit.id,
                {inHundredths(middle + outwards * (unit.base.halfDepth + hair))},
                normalFacing(enemy.base.facing + 90 * int(face) + 180)};
    const Base turned = unit.base.posed(unit.base.at, facingOf(middle - unit.base.at));
    const double run = std::min(slideInto(turned, turned.ahead, enemy.base), (middle - turned.at).length());
    return {unit.id, {inHundredths(turned.at + turned.ahead * std::max(0.0, run - hair))}, turned.facing};
}

order::Face turnOn(const State &state, const Piece &unit, PieceId enemy)
{
    return {unit.id, normalFacing(state[enemy].base.facing + 180)};
}

Base turnedToFace(const State &state, const Piece &unit, double facing)
{
    constexpr double nearlyAhead = 0.5;
    Base base = unit.base.posed(unit.base.at, facing);
    for (const PieceId id : unit.engaged) {
        const Base &enemy = state[id].base;
        if (!state[id].isUnit() || (enemy.at - base.at).unit().dot(base.ahead) < nearlyAhead)
            continue;
        base.at = inHundredths(base.at + base.ahead * (gapAt(base, BaseFace::Front, enemy) - hair));
        break;
    }
    return base;
}

std::optional<Edge> edgeCrossed(const Field &field, Point place)
{
    if (field.contains(place))
        return std::nullopt;
    const std::array beyond{-place.y, place.x - field.size().x, place.y - field.size().y, -place.x};
    return Edge(std::ranges::max_element(beyond) - beyond.begin());
}

bool isExitFor(const Setup &setup, SideId side, Edge edge)
{
    return std::ranges::any_of(
        setup.victory, [&](const Setup::Victory &each) { return each.letsLeave(side) && each.edge == edge; });
}

std::optional<Base> roomFor(const Setup &setup, const State &state, const Piece &piece, const Base &wanted,
                            double radius)
{
    constexpr int stepsInHalfRing = 8;
    for (int ring = 0;; ++ring) {
        const double distance = ring <= 8 ? ring * 0.25 : (ring - 4) * 0.5;
        if (distance > radius)
            return std::nullopt;
        // Beside it first, then behind, and ahead last.
        for (const int step : {4, -4, 5, -5, 6, -6, 7, -7, 8, 3, -3, 2, -2, 1, -1, 0}) {
            const Point way =
                directionOf(normalFacing(std::round(wanted.facing + 180.0 * step / stepsInHalfRing)));
            const Base base = wanted.posed(inHundredths(wanted.at + way * distance), wanted.facing);
            if (mayStand(setup, state, piece, base))
                return base;
            if (ring == 0)
                break;
        }
    }
}

double spellRange(const Setup &setup, const Spell &spell)
{
    const int range = spell.range > 0 ? spell.range : setup.rules().characters.spellRange;
    return range > 0 ? setup.field->inches(range) : endless;
}

} // namespace vaward
