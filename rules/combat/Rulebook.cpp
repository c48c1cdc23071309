#include "rules/combat/Rulebook.h"

#include "rules/base/Tr.h"
#include "rules/combat/Folding.h"
#include "rules/set/Chart.h"

namespace vaward {
namespace {

/// The bits of the implicit tags.
constexpr size_t attackerBit = 0;
constexpr size_t defenderBit = 1;
constexpr size_t rangedBit = 2;

bool isAttachment(Tag::Effect effect)
{
    return effect == Tag::Effect::TakesOverflow || effect == Tag::Effect::TakesHitsFirst;
}

int foldedFigure(Figure figure, const Fold &fold, int printed)
{
    if (figure == Figure::ShootScore || figure == Figure::MeleeScore)
        return fold.exactly.value_or(fold.set.value_or(printed) + fold.add);
    const int value = fold.appliedTo(printed);
    return figure == Figure::Strength ? std::clamp(value, 1, limits::strength) : value;
}

Message changeText(const RuleSet &rules, const Applied &applied, Figure figure)
{
    const Operation op = applied.modifier->op;
    Message change = Message::verbatim(QString::number(applied.value).replace('-', "−"));
    if (op != Operation::Multiply && (figure == Figure::Move || figure == Figure::Range))
        change = distanceMessage(applied.value, rules.scale);
    if (op == Operation::Multiply || (op == Operation::Add && applied.value >= 0))
        change = Message::list({Message::verbatim(op == Operation::Add ? "+" : "×"), change}, {});
    return Message::tr("%1: %2 %3").arg(applied.modifier->label).arg(figureName(rules, figure)).arg(change);
}

} // namespace

bool Rulebook::Mask::matches(const TagSet &tags) const
{
    return (tags & all) == all && (tags & none).none() && (any.none() || (tags & any).any());
}

Rulebook::Rulebook(SharedRules rules, Options options)
    : m_rules(std::move(rules)), m_options(std::move(options))
{
    indexTags();
    compileRows();
}

void Rulebook::indexTags()
{
    int counters = 0;
    const auto enter = [&](const QString &id, const Tag *tag) {
        if (m_tags.size() == limits::tags || m_tags.contains(id))
            return;
        TagEntry entry{.bit = int(m_tags.size()), .tag = tag};
        entry.closure.set(size_t(entry.bit));
        if (tag && tag->isCounted() && counters < limits::countedTags)
            entry.counter = counters++;
        m_tags.insert(id, entry);
    };
    for (const TagId &implicit : {implicitTag::attacker, implicitTag::defender, implicitTag::ranged})
        enter(implicit.text(), nullptr);
    for (const Tag &tag : m_rules->tags)
        enter(tag.id.text(), &tag);
    for (const UnitType &type : m_rules->types)
        enter(type.id.text(), nullptr);

    for (bool grew = true; std::exchange(grew, false);) {
        for (TagEntry &entry : m_tags) {
            const TagSet before = entry.closure;
            for (const TagId &granted : entry.tag ? entry.tag->grants : QList<TagId>())
                entry.closure |= m_tags.value(granted.text()).closure;
            grew = grew || entry.closure != before;
        }
    }
    for (const TagEntry &entry : std::as_const(m_tags)) {
        if (entry.tag && entry.tag->fleeting)
            m_fleeting |= entry.closure;
        if (entry.tag && isAttachment(entry.tag->effect))
            m_attachedTags.push_back(entry);
    }
}

std::optional<Rulebook::Mask> Rulebook::maskOf(const Condition &condition) const
{
    const auto bitsOf = [this](const QList<TagId> &tags) {
        TagSet bits;
        for (const TagId &tag : tags) {
            if (const auto entry = m_tags.find(tag.text()); entry != m_tags.end())
                bits.set(size_t(entry->bit));
        }
        return bits;
    };
    const Mask mask{bitsOf(condition.all), bitsOf(condition.any), bitsOf(condition.none)};
    const bool allKnown =
        std::ranges::all_of(condition.all, [this](const TagId &tag) { return m_tags.contains(tag.text()); });
    if (!allKnown || (!condition.any.isEmpty() && mask.any.none()))
        return std::nullopt;
    return mask;
}

void Rulebook::compileRows()
{
    QStringList groups;
    for (const Modifier &modifier : m_rules->modifiers) {
        const std::optional<Mask> self = maskOf(modifier.self);
        const std::optional<Mask> enemy = maskOf(modifier.enemy);
        const int counter = m_tags.value(modifier.per.text()).counter;
        if (!modifier.isInForce(m_options) || !self || !enemy || (modifier.per && counter < 0))
            continue;
        if (!modifier.group.isEmpty() && !groups.contains(modifier.group)
            && groups.size() < limits::modifiers)
            groups.append(modifier.group);
        const Row row{&modifier, *self, *enemy, counter, int(groups.indexOf(modifier.group))};
        if (modifier.when == Occasion::Combat) {
            m_rows[size_t(Occasion::Melee)].push_back(row);
            m_rows[size_t(Occasion::Shooting)].push_back(row);
        } else {
            m_rows[size_t(modifier.when)].push_back(row);
        }
    }
}

/// `visit` takes the modifier and its value, and returns whether it counted; only then is its group spent.
template <class Visit>
void Rulebook::forEachApplying(Occasion occasion, const Fighter &self, const TagSet &enemy, Visit visit) const
{
    std::bitset<limits::modifiers> spentGroups;
    for (const Row &row : m_rows[size_t(occasion)]) {
        if (!row.self.matches(self.tags) || !row.enemy.matches(enemy)
            || (row.group >= 0 && spentGroups[size_t(row.group)]))
            continue;
        const int times = row.perCounter < 0 ? 1 : self.counts[size_t(row.perCounter)];
        if (times > 0 && visit(*row.modifier, row.modifier->value * times) && row.group >= 0)
            spentGroups.set(size_t(row.group));
    }
}

Fighter Rulebook::build(const Troops &troops, QList<Applied> *trace) const
{
    Fighter fighter;
    for (const TypeId &type : {troops.type.id, troops.type.like}) {
        if (const TagEntry entry = m_tags.value(type.text()); !entry.tag && size_t(entry.bit) > rangedBit)
            fighter.tags |= entry.closure;
    }
    for (const TagId &tag : troops.type.tags)
        fighter.tags |= m_tags.value(tag.text()).closure;

    int addedStrength = 0;
    bool hasQuality = false;
    for (auto carried = troops.tags.begin(); carried != troops.tags.end(); ++carried) {
        const TagEntry entry = m_tags.value(carried.key().text());
        if (!entry.tag || carried.value() <= 0)
            continue;
        const int count = std::min({carried.value(), std::max(1, entry.tag->most), limits::strength});
        fighter.tags |= entry.closure;
        if (entry.counter >= 0)
            fighter.counts[size_t(entry.counter)] = std::uint8_t(count);
        hasQuality |= entry.tag->kind == Tag::Kind::Quality;
        addedStrength += entry.tag->effect == Tag::Effect::AddsStrength ? count : 0;
        fighter.standing.attached += isAttachment(entry.tag->effect) ? count : 0;
        fighter.attachedHitFirst |= entry.tag->effect == Tag::Effect::TakesHitsFirst;
        fighter.standing.outOfAmmunition |= entry.tag->effect == Tag::Effect::OutOfAmmunition;
    }
    if (!hasQuality)
        fighter.tags |= m_tags.value(m_rules->defaultQuality.text()).closure;

    std::array<Fold, figureCount> folds;
    fighter.tags[rangedBit] = troops.type.figures[Figure::Range] > 0;
    forEachApplying(Occasion::Always, fighter, {}, [&](const Modifier &modifier, double value) {
        const std::optional<Figure> figure = figureOf(modifier.slot);
        if (figure)
            addTo(folds[size_t(*figure)], modifier.op, value);
        if (figure && trace)
            trace->append({&modifier, Role::Attacker, value});
        return figure.has_value();
    });
    for (size_t figure = 0; figure < folds.size(); ++figure)
        fighter.figures.values[figure] =
            foldedFigure(Figure(figure), folds[figure], troops.type.figures.values[figure]);
    fighter.figures[Figure::Strength] += addedStrength;
    fighter.tags[rangedBit] = fighter.figures[Figure::Range] > 0;
    fighter.standing.left = fighter.figures[Figure::Strength] - troops.hits;
    return fighter;
}

Fighter Rulebook::fighter(const Troops &troops) const
{
    return build(troops, nullptr);
}

/// What a unit adds to its die whoever the enemy is, such as a hero's bonus, reads as part of its figure.
void Rulebook::addScoreBonuses(Profile &profile, const Fighter &fighter, CombatKind kind) const
{
    if (m_rules->mechanic(kind).hitOn != Mechanic::HitOn::Score)
        return;
    const bool melee = kind == CombatKind::Melee;
    const Figure figure = melee ? Figure::MeleeScore : Figure::ShootScore;
    forEachApplying(
        melee ? Occasion::Melee : Occasion::Shooting, fighter, {},
        [&](const Modifier &modifier, double value) {
            const bool always = modifier.slot == Slot::Score && modifier.op == Operation::Add
                                && modifier.enemy.isEmpty() && modifier.self.none.isEmpty();
            if (always) {
                profile.figures[figure] += qRound(value);
                profile.reasons.append(changeText(*m_rules, {&modifier, Role::Attacker, value}, figure));
            }
            return always;
        });
}

Profile Rulebook::profile(const Troops &troops) const
{
    QList<Applied> trace;
    const Fighter built = build(troops, &trace);
    Profile profile{built.figures, troops.type.figures, troops.type.ruled};
    for (const Applied &applied : trace) {
        const Figure figure = *figureOf(applied.modifier->slot);
        if (applied.modifier->op == Operation::Set || applied.modifier->op == Operation::Exactly)
            profile.ruled.removeAll(figure);
        if (applied.modifier->ruling && !profile.ruled.contains(figure))
            profile.ruled.append(figure);
        profile.reasons.append(changeText(*m_rules, applied, figure));
    }
    addScoreBonuses(profile, built, CombatKind::Melee);
    addScoreBonuses(profile, built, CombatKind::Shooting);
    const Tag *integral = m_rules->tagWith(Tag::Effect::AddsStrength);
    if (const int added = integral ? troops.tags.value(integral->id) : 0; added > 0)
        profile.reasons.append(Message::tr("%1: %2 %3")
                                   .arg(integral->name)
                                   .arg(figureName(*m_rules, Figure::Strength))
                                   .arg(signedNumber(added)));
    return profile;
}

bool Rulebook::has(const Troops &troops, const TagId &tag) const
{
    const auto entry = m_tags.find(tag.text());
    return entry != m_tags.end() && fighter(troops).tags[size_t(entry->bit)];
}

QList<Applied> Rulebook::applying(const Troops &troops, Occasion occasion, const TestId &test) const
{
    QList<Applied> found;
    forEachApplying(occasion, fighter(troops), {}, [&](const Modifier &modifier, double value) {
        if (occasion == Occasion::Test && modifier.test != test)
            return false;
        found.append({&modifier, Role::Attacker, value});
        return true;
    });
    return found;
}

Fighter Rulebook::withAttached(Fighter fighter, int attached) const
{
    if (attached == fighter.standing.attached)
        return fighter;
    fighter.standing.attached = attached;
    for (const TagEntry &entry : m_attachedTags) {
        if (attached == 0)
            fighter.tags.reset(size_t(entry.bit));
        if (entry.counter >= 0) {
            std::uint8_t &count = fighter.counts[size_t(entry.counter)];
            count = std::uint8_t(std::min<int>(count, attached));
        }
    }
    return fighter;
}

Fighter Rulebook::withoutFleetingTags(Fighter fighter) const
{
    fighter.tags &= ~m_fleeting;
    return fighter;
}

Matchup Rulebook::matchup(CombatKind kind, const Both<Fighter> &fighters, QList<Applied> *trace) const
{
    Both<Fighter> placed = fighters;
    placed.attacker.tags.set(attackerBit);
    placed.defender.tags.set(defenderBit);
    Folding folding(*m_rules, kind);
    const Occasion occasion = kind == CombatKind::Melee ? Occasion::Melee : Occasion::Shooting;
    for (const Role role : bothRoles) {
        forEachApplying(occasion, placed[role], placed[opposite(role)].tags,
                        [&](const Modifier &modifier, double value) {
                            const Applied applied{&modifier, role, value};
                            const bool counts = folding.take(applied);
                            if (counts && trace)
                                trace->append(applied);
                            return counts;
                        });
    }
    return folding.finish(placed);
}

} // namespace vaward
