#include "rules/commander/FightOdds.h"

namespace vaward {
namespace {

constexpr size_t rememberedFights = 1 << 17;
constexpr size_t placesTried = 4;
constexpr int trialRounds = 18;

/// Over `trialRounds` rounds each roll falls once in every slice of its chances, so that few rounds give a
/// true average.
class EvenDice final : public Dice
{
public:
    void beginRound(int round)
    {
        m_round = round;
        m_rolls = 0;
    }

private:
    int answer(const Roll &roll) override
    {
        // Each has no factor in common with the number of rounds.
        constexpr std::array strides{1, 7, 13, 5, 11};
        const int slice = (m_round * strides[m_rolls % strides.size()] + int(m_rolls) * 4) % trialRounds;
        ++m_rolls;
        if (!roll.isPool())
            return slice * 6 / trialRounds + 1;
        const int faces = roll.faces.count();
        if (faces == 6)
            return roll.count;
        double chance = 1;
        for (int die = 0; die < roll.count; ++die)
            chance *= (6 - faces) * (1.0 / 6);
        const double odds = double(faces) / (6 - faces);
        int successes = 0;
        for (double rest = (slice + 0.5) / trialRounds - chance; rest > 0 && successes < roll.count;
             rest -= chance) {
            chance *= odds * (roll.count - successes) / (successes + 1);
            ++successes;
        }
        return successes;
    }

    int m_round = 0;
    size_t m_rolls = 0;
};

} // namespace

FightOdds::FightOdds(const Setup &setup) : m_setup(setup), m_entries(rememberedFights)
{
    m_diceFade = std::ranges::any_of(setup.pieces, [&](const Piece &piece) {
        const Fighter fighter = setup.rulebook().fighter(piece.type, {});
        const Matchup matchup = setup.rulebook().matchup(CombatKind::Melee, {fighter, fighter});
        return diceFor(matchup, {{1}, {1}}, Role::Attacker)
               < diceFor(matchup, {fighter.health, fighter.health}, Role::Attacker);
    });
}

double FightOdds::shot(const Troop &shooter, const Troop &target, const Prospect &prospect)
{
    return shooter.piece->figure(Figure::Range) > 0
               ? hitsTaken(CombatKind::Shooting, shooter, target, prospect).defender * diceShareOf(shooter)
               : 0;
}

double FightOdds::edge(const Troop &attacker, const Troop &defender, const Prospect &prospect)
{
    const Both<float> hits = hitsTaken(CombatKind::Melee, attacker, defender, prospect);
    const double dealt = hits.defender * diceShareOf(attacker) * attacker.left;
    return dealt > 0 ? dealt / (dealt + hits.attacker * diceShareOf(defender) * defender.left) : 0;
}

double FightOdds::worthOf(TagBit tag, const Troop &bearer, const Troop &enemy, BaseFace face)
{
    constexpr double perHit = 0.1;
    constexpr double perInch = 0.01;
    const auto power = [&](const Troop &troop) {
        return edge(troop, enemy) - edge(enemy, troop, {.face = face})
               + perHit * (shot(troop, enemy) - shot(enemy, troop))
               + perInch * m_setup.field->inches(troop.piece->figure(Figure::Move));
    };
    Piece changed{.strength = bearer.piece->strength, .openTags = bearer.piece->openTags};
    CarriedTags tags = bearer.piece->tags;
    changed.fighter = m_setup.rulebook().fighter(bearer.piece->type, tags);
    const double without = power({&changed, changed.fighter.hash(), bearer.left});
    carry(tags, tag);
    changed.fighter = m_setup.rulebook().fighter(bearer.piece->type, tags);
    return power({&changed, changed.fighter.hash(), bearer.left}) - without;
}

Both<float> FightOdds::hitsTaken(CombatKind kind, const Troop &attacker, const Troop &defender,
                                 const Prospect &prospect)
{
    const std::uint64_t where = std::uint64_t(prospect.terrain.attacker) << 32
                                | std::uint64_t(prospect.terrain.defender) << 16
                                | std::uint64_t(prospect.face) << 1 | std::uint64_t(kind);
    const std::uint64_t key = mixedInto(mixedInto(attacker.kind, where), defender.kind) | 1ULL << 63;
    Entry *entry = nullptr;
    for (size_t tried = 0; tried < placesTried && (!entry || (entry->key != key && entry->key != 0)); ++tried)
        entry = &m_entries[(key + tried) % rememberedFights];
    if (entry->key != key)
        *entry = {key, workOut(kind, {attacker.piece, defender.piece}, prospect)};
    return entry->hits;
}

/// The dice are the same for every fight, so that what is remembered never changes a battle.
Both<float> FightOdds::workOut(CombatKind kind, const Both<const Piece *> &pieces,
                               const Prospect &prospect) const
{
    const Rulebook &rulebook = m_setup.rulebook();
    const bool isMelee = kind == CombatKind::Melee;
    const auto fighters = [&](const Both<const Piece *> &pair, const Circumstances &facts) {
        Both<Fighter> both;
        for (const Role role : bothRoles) {
            both[role] = pair[role]->fighter;
            for (const CarriedTag situation : m_setup.field->situations(facts, role, pair[role]->openTags))
                rulebook.addSituation(both[role], situation);
        }
        return both;
    };
    const auto average = [&](const Both<Fighter> &both) {
        const Matchup matchup = rulebook.matchup(kind, both);
        EvenDice dice;
        Both<float> hits;
        for (int round = 0; round < trialRounds; ++round) {
            dice.beginRound(round);
            const CombatResult result = fight(matchup, {both.attacker.health, both.defender.health}, dice);
            for (const Role role : bothRoles)
                hits[role] += float(result.routed[role] ? both[role].health.left : result.hitsTaken[role])
                              / trialRounds;
        }
        return hits;
    };
    const Both<Fighter> charge = fighters(pieces, {.terrain = prospect.terrain,
                                                   .whollyIn = prospect.terrain,
                                                   .hitIn = {BaseFace::Front, prospect.face},
                                                   .charged = {isMelee, false},
                                                   .range = endless});
    if (rulebook.forbidding(kind, charge))
        return {};
    Both<float> hits = average(charge);
    if (isMelee && !m_setup.rules().course.bothStrike) {
        const Both<TerrainKinds> swapped{prospect.terrain.defender, prospect.terrain.attacker};
        hits.attacker = average(fighters({pieces.defender, pieces.attacker},
                                         {.terrain = swapped, .whollyIn = swapped, .range = endless}))
                            .defender;
    }
    return hits;
}

} // namespace vaward
