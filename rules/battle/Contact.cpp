#include "rules/battle/Contact.h"

namespace vaward {
namespace {

/// A line that only grazes a base is not blocked by it.
constexpr double graze = 0.05;

bool isOnHill(const Field &field, const Base &base)
{
    return (field.ground().kindsAt(base.at) & bitOf(Terrain::Hill)) != 0;
}

bool mayShootOver(const Field &field, const Piece &unit, const Base &from, const Base &between,
                  const Base &target)
{
    const double clearance = field.inches(field.rules().overheadClearance);
    return field.shootsOverhead(unit.fighter.tags) && isOnHill(field, from) && !isOnHill(field, between)
           && !isWithin(from, between, clearance) && !isWithin(between, target, clearance);
}

TerrainKinds underAllCorners(const Ground &ground, const Base &base, TerrainKinds underCentre)
{
    if (underCentre != 0) {
        for (const Point corner : base.corners())
            underCentre &= ground.kindsAt(corner);
    }
    return underCentre;
}

void countFriends(const Setup &setup, const State &state, const Piece &unit, int &beside, int &behind)
{
    const Field &field = *setup.field;
    std::array<bool, 2> sides{};
    for (const Piece &other : state.pieces) {
        if (other.side != unit.side || other.id == unit.id || !takesRoom(other)
            || !areGrouped(field, unit.base, other.base))
            continue;
        const Point offset = unit.base.local(other.base.at);
        if (std::abs(offset.y) < unit.base.halfDepth && other.engaged.isEmpty())
            sides[size_t(offset.x > 0)] = true;
        else if (other.type == unit.type && isRightBehind(other.base, unit.base))
            behind = other.left();
    }
    beside = int(sides[0]) + int(sides[1]);
}

} // namespace

BaseFace faceHit(const Field &field, const Base &own, const Base &enemy)
{
    constexpr double headOn = -0.7;
    if (own.ahead.dot(enemy.ahead) < headOn || !frontTouches(enemy, own, field.cornerInset()))
        return BaseFace::Front;
    constexpr std::array faces{BaseFace::Front, BaseFace::Right, BaseFace::Rear, BaseFace::Left};
    return std::ranges::max(faces, {}, [&](BaseFace face) { return gapAt(own, face, enemy); });
}

bool hasInFront(const Field &field, const Base &own, const Base &enemy)
{
    return frontTouches(own, enemy, field.cornerInset()) && faceHit(field, own, enemy) == BaseFace::Front;
}

bool areInContact(const Field &field, const Base &one, const Base &other)
{
    return mayBeWithin(one, other, contactGap) && separation(one, other) <= contactGap
           && (frontTouches(one, other, field.cornerInset())
               || frontTouches(other, one, field.cornerInset()));
}

bool isHeldInFront(const Setup &setup, const State &state, const Piece &unit)
{
    return std::ranges::any_of(
        unit.engaged, [&](PieceId enemy) { return hasInFront(*setup.field, unit.base, state[enemy].base); });
}

bool isFaceFree(const Setup &setup, const State &state, const Piece &enemy, BaseFace face, PieceId attacker)
{
    return std::ranges::none_of(enemy.engaged, [&](PieceId other) {
        return other != attacker && state[other].isUnit()
               && faceHit(*setup.field, enemy.base, state[other].base) == face;
    });
}

Sight sightOf(const Setup &setup, const State &state, const Piece &unit, const Piece &target)
{
    const Field &field = *setup.field;
    const Base &own = baseOf(state, unit);
    const Base &far = baseOf(state, target);
    const Point eye = own.frontMiddle();
    const Point line = far.nearestTo(eye) - eye;
    const double length = line.length();
    if (length < contactGap)
        return Sight::Clear;
    const Point direction = line * (1 / length);
    const Point middle = eye + line * 0.5;
    Sight sight = Sight::Clear;
    for (const Piece &other : state.pieces) {
        const double reach = length / 2 + other.base.radius;
        if ((other.base.at - middle).squared() > reach * reach || !takesRoom(other) || &other.base == &own
            || &other.base == &far || runInto(other.base, -graze, eye, direction) >= length)
            continue;
        if (!mayShootOver(field, unit, own, other.base, far))
            return Sight::Blocked;
        sight = Sight::Overhead;
    }
    return field.ground().blocksSight(eye, eye + line, {own.at, far.at}) ? Sight::Blocked : sight;
}

double rangeOf(const State &state, const Piece &unit, const Piece &target)
{
    return std::sqrt(baseOf(state, target).squaredDistanceTo(baseOf(state, unit).frontMiddle()));
}

Both<order::Combatant> asTheyStand(const Setup &setup, const State &state, CombatKind kind,
                                   Both<PieceId> pair)
{
    const Field &field = *setup.field;
    const Ground &ground = field.ground();
    const Piece &attacker = state[pair.attacker];
    const Piece &defender = state[pair.defender];
    Circumstances facts;
    for (const Role role : bothRoles) {
        const Piece &piece = state[pair[role]];
        const Base &own = baseOf(state, piece);
        facts.terrain[role] = ground.kindsAt(own.at);
        if (field.asksCorners())
            facts.whollyIn[role] = underAllCorners(ground, own, facts.terrain[role]);
        if (kind == CombatKind::Shooting || !piece.isUnit())
            continue;
        facts.hitIn[role] = faceHit(field, own, baseOf(state, state[pair[opposite(role)]]));
        facts.charged[role] = piece.has(Deed::Charged);
        if (field.asks(Fact::Kind::FriendsBeside) || field.asks(Fact::Kind::FriendBehind))
            countFriends(setup, state, piece, facts.friendsBeside[role], facts.friendBehind[role]);
    }
    if (field.asks(Fact::Kind::ObstacleBetween) && (ground.kinds() & bitOf(Terrain::Obstacle)) != 0)
        facts.obstacleBetween = (ground.kindsBetween(baseOf(state, attacker).at, baseOf(state, defender).at)
                                 & bitOf(Terrain::Obstacle))
                                != 0;
    facts.range = endless;
    if (kind == CombatKind::Shooting) {
        facts.hitIn.defender = faceNearest(baseOf(state, defender), baseOf(state, attacker));
        facts.range = rangeOf(state, attacker, defender);
        facts.overhead = field.shootsOverhead(attacker.fighter.tags)
                         && sightOf(setup, state, attacker, defender) == Sight::Overhead;
    }
    return {{attacker.id, field.situations(facts, Role::Attacker, attacker.openTags)},
            {defender.id, field.situations(facts, Role::Defender, defender.openTags)}};
}

bool areGrouped(const Field &field, const Base &one, const Base &other)
{
    return one.ahead.dot(other.ahead) >= field.groupArc()
           && isWithin(one, other, field.inches(field.rules().groupDistance));
}

bool isRightBehind(const Base &rear, const Base &front)
{
    constexpr double slack = 0.5;
    constexpr double alike = 0.98;
    const Point offset = front.local(rear.at);
    return std::abs(offset.x) <= slack && offset.y < 0
           && -offset.y <= front.halfDepth + rear.halfDepth + slack && front.ahead.dot(rear.ahead) >= alike;
}

bool isAtObjective(const Setup &setup, const State &state, ObjectiveIndex objective, SideId side)
{
    const Setup::Objective &terms = setup.objectives[objective.place()];
    return terms.at && std::ranges::any_of(state.pieces, [&](const Piece &unit) {
               return unit.side == side && takesRoom(unit)
                      && unit.base.squaredDistanceTo(*terms.at) <= terms.radius * terms.radius;
           });
}

} // namespace vaward
