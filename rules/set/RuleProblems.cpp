#include "rules/set/RuleProblems.h"

#include "rules/base/Limits.h"
#include "rules/base/Nearest.h"
#include "rules/set/Chart.h"
#include "rules/set/RuleSetSchema.h"
#include "rules/set/SaveLimit.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace vaward {
namespace {

/// Walks a rule set, and keeps the place that it is looking at.
class RuleChecker
{
public:
    explicit RuleChecker(const RuleSet &rules) : m_rules(rules) {}

    QList<RuleProblem> run();

private:
    template <class Item>
    void each(const char *section, const QList<Item> &items)
    {
        m_section = section;
        for (m_index = 0; m_index < items.size(); ++m_index)
            inspect(items[m_index]);
        m_index = -1;
    }

    template <class Item>
    void requireOwnIds(const char *section, const QList<Item> &items, QSet<QString> &taken)
    {
        static const QRegularExpression form("^[\\p{Ll}\\p{Lo}\\p{N}][\\p{Ll}\\p{Lo}\\p{N}_-]*$");
        m_section = section;
        for (m_index = 0; m_index < items.size(); ++m_index) {
            const QString &id = items[m_index].id.text();
            if (!form.match(id).hasMatch())
                report("id", Tr::tr("expected small letters, digits and hyphens, found “%1”").arg(id));
            else if (taken.contains(id))
                report("id", Tr::tr("the id “%1” is already in use").arg(id));
            taken.insert(id);
        }
        m_index = -1;
    }

    template <class Item>
    void requireOwnIds(const char *section, const QList<Item> &items)
    {
        QSet<QString> taken;
        requireOwnIds(section, items, taken);
    }

    /// An empty id is allowed unless `needed`.
    template <class Item, class Key>
    void requireAmong(const char *field, const Key &id, const QList<Item> &items, bool needed = false)
    {
        if ((!id && !needed) || findById(items, id))
            return;
        QStringList ids;
        for (const Item &item : items)
            ids.append(item.id.text());
        reportUnknown(field, id.text(), ids);
    }

    void requireTags(const char *field, const QList<TagId> &tags);
    void reportUnknown(const char *field, const QString &id, const QStringList &known);
    void report(const char *field, const QString &message, Level level = Level::Error);
    bool isWithinLimits();
    void inspectWhole();
    void inspect(const UnitType &type);
    void inspect(const Tag &tag);
    void inspect(const Modifier &row);
    void inspectValue(const Modifier &row);
    void inspect(const Spell &spell);
    void inspect(const Test &test);
    void inspect(const Routine &routine);
    void inspect(const ArmyCheck &check);
    void inspect(const TerrainRow &row);
    void inspect(const ShootingMove &row);
    void inspectField();
    void inspect(const Phase &phase) { requireAmong("option", phase.option, m_rules.options); }
    void inspect(const Passage &passage) { requireAmong("option", passage.option, m_rules.options); }

    const RuleSet &m_rules;
    QSet<QString> m_tagIds{implicitTag::attacker.text(), implicitTag::defender.text(),
                           implicitTag::ranged.text(), "hits"};
    QString m_section;
    int m_index = -1;
    QList<RuleProblem> m_problems;
};

QList<RuleProblem> RuleChecker::run()
{
    if (!isWithinLimits())
        return m_problems;
    requireOwnIds("types", m_rules.types, m_tagIds);
    requireOwnIds("tags", m_rules.tags, m_tagIds);
    m_tagIds.remove("hits");
    requireOwnIds("options", m_rules.options);
    requireOwnIds("spells", m_rules.spells);
    requireOwnIds("tests", m_rules.tests);
    requireOwnIds("phases", m_rules.phases);
    requireOwnIds("rulings", m_rules.rulings);
    inspectWhole();
    each("types", m_rules.types);
    each("tags", m_rules.tags);
    each("modifiers", m_rules.modifiers);
    if (const std::optional<int> index = saveBeyondLimit(m_rules))
        m_problems.append(
            {Level::Error,
             "modifiers",
             *index,
             {},
             Tr::tr("with “%1” a unit could have more than %2 saves in one combat, which is the limit")
                 .arg(m_rules.modifiers[*index].label.shown(), QString::number(limits::savesInTurn))});
    each("spells", m_rules.spells);
    each("tests", m_rules.tests);
    each("phases", m_rules.phases);
    each("routines", m_rules.routines);
    each("checks", m_rules.checks);
    inspectField();
    each("passages", m_rules.passages);
    return m_problems;
}

void RuleChecker::report(const char *field, const QString &message, Level level)
{
    m_problems.append({level, m_section, m_index, field, message});
}

void RuleChecker::reportUnknown(const char *field, const QString &id, const QStringList &known)
{
    if (id.isEmpty())
        report(field, Tr::tr("one must be chosen"));
    else if (known.isEmpty() || m_problems.size() > 100)
        report(field, Tr::tr("these rules have no “%1”").arg(id));
    else
        report(field, Tr::tr("these rules have no “%1”; did you mean %2?")
                          .arg(id, joinedWithOr(nearestNames(id, known))));
}

void RuleChecker::requireTags(const char *field, const QList<TagId> &tags)
{
    for (const TagId &tag : tags) {
        if (m_tagIds.contains(tag.text()))
            continue;
        QStringList known = m_tagIds.values();
        known.sort();
        return reportUnknown(field, tag.text(), known);
    }
}

bool RuleChecker::isWithinLimits()
{
    const std::initializer_list<std::tuple<const char *, qsizetype, int>> sizes{
        {"tags", m_rules.tags.size() + m_rules.types.size(), limits::typesAndTags},
        {"tags", std::ranges::count_if(m_rules.tags, &Tag::isCounted), limits::countedTags},
        {"modifiers", m_rules.modifiers.size(), limits::modifiers},
        {"options", m_rules.options.size(), limits::tags},
        {"spells", m_rules.spells.size(), limits::tags},
        {"tests", m_rules.tests.size(), limits::tags},
        {"phases", m_rules.phases.size(), limits::tags},
        {"routines", m_rules.routines.size(), limits::tags},
        {"field.terrain", m_rules.field.terrain.size(), limits::tags},
        {"field.shootingMoves", m_rules.field.shootingMoves.size(), limits::tags},
        {"rulings", m_rules.rulings.size(), limits::modifiers},
        {"passages", m_rules.passages.size(), limits::modifiers}};
    for (const auto &[section, size, most] : sizes) {
        m_section = section;
        if (size > most)
            report("", Tr::tr("there are %1, and the limit is %2").arg(size).arg(most));
    }
    return m_problems.isEmpty();
}

void RuleChecker::inspectWhole()
{
    const auto require = [this](bool holds, const char *section, const char *field, const QString &message) {
        m_section = section;
        if (!holds)
            report(field, message);
    };
    require(bool(m_rules.id), "id", "", Tr::tr("the rules need an id"));
    require(!m_rules.types.isEmpty(), "types", "", Tr::tr("the rules need at least one unit type"));
    require(std::ranges::any_of(m_rules.phases, [](const Phase &phase) { return !phase.option; }), "phases",
            "", Tr::tr("the rules need a phase that depends on no option"));
    require(m_rules.melee.lowest <= m_rules.melee.highest, "melee", "lowest",
            Tr::tr("the lowest is above the highest"));
    require(m_rules.shooting.lowest <= m_rules.shooting.highest, "shooting", "lowest",
            Tr::tr("the lowest is above the highest"));
    m_section = "defaultQuality";
    requireAmong("", m_rules.defaultQuality, m_rules.tagsOf(Tag::Kind::Quality));
    m_section = "characters";
    requireAmong("defaultRank", m_rules.characters.defaultRank, m_rules.tagsOf(Tag::Kind::Rank));
    m_section = "breakRule";
    const BreakRule &rule = m_rules.breakRule;
    requireAmong("test", rule.test, m_rules.tests, rule.kind == BreakRule::Kind::RollsEachTurn);
    requireAmong("option", rule.option, m_rules.options);
    requireAmong("ruling", rule.ruling, m_rules.rulings);
}

void RuleChecker::inspect(const UnitType &type)
{
    requireTags("tags", type.tags);
    requireAmong("ruling", type.ruling, m_rules.rulings);
    for (const Figure figure : figuresInUse(m_rules)) {
        const bool needed = figure == Figure::Strength || figure == Figure::Front || figure == Figure::Flank
                            || figure == Figure::MissileDefence;
        if (needed && type.figures[figure] < 1)
            report(qPrintable("figures." + json::nameOf(figure)),
                   Tr::tr("%1 needs a figure of 1 or more for %2")
                       .arg(type.name.shown(), figureName(m_rules, figure).shown()));
    }
}

void RuleChecker::inspect(const Tag &tag)
{
    requireTags("onlyFor", tag.onlyFor);
    requireTags("grants", tag.grants);
    requireTags("needs", tag.needs);
    requireAmong("ruling", tag.ruling, m_rules.rulings);
    const bool granted =
        std::ranges::any_of(m_rules.types, [&](const UnitType &type) { return type.tags.contains(tag.id); })
        || std::ranges::any_of(m_rules.tags, [&](const Tag &other) { return other.grants.contains(tag.id); });
    if (tag.kind == Tag::Kind::Class && !granted)
        report("kind", Tr::tr("nothing grants “%1”: no unit type or trait has it").arg(tag.name.shown()),
               Level::Warning);
    if (!tag.facts.isEmpty() && tag.kind != Tag::Kind::Situation)
        report("facts", Tr::tr("only a situation is ticked by facts"));
    for (const Fact &fact : tag.facts) {
        if (fact.readsTerrain() && fact.terrain.isEmpty())
            report("facts", Tr::tr("no kind of terrain is chosen"), Level::Warning);
    }
}

void RuleChecker::inspectField()
{
    const FieldRules &field = m_rules.field;
    m_section = "field";
    requireTags("turnFreely", field.turnFreely);
    requireTags("flyers", field.flyers);
    requireTags("passThrough", field.passThrough);
    requireTags("shootAllRound", field.shootAllRound);
    requireTags("shootOverhead", field.shootOverhead);
    requireAmong("ruling", field.ruling, m_rules.rulings);
    each("field.shootingMoves", field.shootingMoves);
    each("field.terrain", field.terrain);
}

void RuleChecker::inspect(const TerrainRow &row)
{
    requireTags("who", row.who.tags());
    requireAmong("ruling", row.ruling, m_rules.rulings);
    if (row.kinds.isEmpty())
        report("kinds", Tr::tr("no kind of terrain is chosen"), Level::Warning);
    if (row.effect == TerrainRow::Effect::Speed && (row.value <= 0 || row.value > 1))
        report("value", Tr::tr("expected a share above 0, and 1 at most"));
}

void RuleChecker::inspect(const ShootingMove &row)
{
    requireTags("who", row.who.tags());
    requireAmong("ruling", row.ruling, m_rules.rulings);
    if (row.kind == ShootingMove::Kind::Share && (row.value <= 0 || row.value > 1))
        report("value", Tr::tr("expected a share above 0, and 1 at most"));
}

void RuleChecker::inspect(const Modifier &row)
{
    requireTags("self", row.self.tags());
    requireTags("enemy", row.enemy.tags());
    requireAmong("test", row.test, m_rules.tests, row.when == Occasion::Test);
    requireAmong("option", row.option, m_rules.options);
    requireAmong("unlessOption", row.unlessOption, m_rules.options);
    requireAmong("ruling", row.ruling, m_rules.rulings);
    if (const Tag *per = m_rules.tag(row.per); row.per && !(per && per->isCounted()))
        report("per", Tr::tr("“%1” is not a tag with a number").arg(row.per.text()));
    if (!slotsFor(row.when).contains(row.slot))
        report("slot", Tr::tr("“%1” cannot be changed on this occasion").arg(json::nameOf(row.slot)));
    const bool inCombat =
        row.when == Occasion::Combat || row.when == Occasion::Melee || row.when == Occasion::Shooting;
    if (!inCombat && !row.enemy.isEmpty())
        report("enemy", Tr::tr("there is no enemy outside a combat"));
    inspectValue(row);
}

void RuleChecker::inspectValue(const Modifier &row)
{
    const QList<Operation> operations = operationsFor(row.slot);
    if (row.slot == Slot::HitFaces && row.faces.count() == 0)
        report("faces", Tr::tr("no face hits"), Level::Warning);
    if (!takesNumber(row.slot))
        return;
    if (!operations.contains(row.op))
        report("op", Tr::tr("“%1” means nothing for “%2”").arg(json::nameOf(row.op), json::nameOf(row.slot)));
    else if (row.op == Operation::Multiply ? row.value < 0 : row.value != std::floor(row.value))
        report("value", row.op == Operation::Multiply ? Tr::tr("expected a number from 0 up")
                                                      : Tr::tr("expected a whole number"));
    else if (row.slot == Slot::ExtraDie && row.value != 2 && row.value != 3 && row.value != 6)
        report("value", Tr::tr("an extra die has 2, 3 or 6 sides"));
    else if (row.slot == Slot::Dice && row.value > limits::diceInPool)
        report("value", Tr::tr("there are %1, and the limit is %2").arg(row.value).arg(limits::diceInPool));
}

void RuleChecker::inspect(const Spell &spell)
{
    requireAmong("tag", spell.tag, m_rules.tags, spell.effect == Spell::Effect::Status);
    requireAmong("type", spell.type, m_rules.types, spell.effect == Spell::Effect::Raise);
    requireAmong("quality", spell.quality, m_rules.tags);
    requireAmong("test", spell.test, m_rules.tests, spell.effect == Spell::Effect::Test);
    requireAmong("ruling", spell.ruling, m_rules.rulings);
}

void RuleChecker::inspect(const Test &test)
{
    if (test.bands.isEmpty())
        report("bands", Tr::tr("a test needs at least one result"));
}

void RuleChecker::inspect(const Routine &routine)
{
    using enum Routine::Kind;
    const auto isOneOf = [&](std::initializer_list<Routine::Kind> kinds) {
        return std::ranges::count(kinds, routine.kind) > 0;
    };
    requireAmong("test", routine.test, m_rules.tests,
                 isOneOf({Control, GeneralLost, CharacterLost, Command}));
    requireAmong("phase", routine.phase, m_rules.phases,
                 isOneOf({Orders, Control, Command, Rally, VariableMove}));
    requireAmong("option", routine.option, m_rules.options);
    requireAmong("tag", routine.tag, m_rules.tags);
    requireAmong("ruling", routine.ruling, m_rules.rulings);
}

void RuleChecker::inspect(const ArmyCheck &check)
{
    if (check.lowest > check.highest)
        report("lowest", Tr::tr("the lowest is above the highest"));
}

} // namespace

QString RuleProblem::path() const
{
    return section + (index < 0 ? QString() : '[' + QString::number(index) + ']')
           + (field.isEmpty() ? field : '.' + field);
}

QList<RuleProblem> ruleProblems(const RuleSet &rules)
{
    return RuleChecker(rules).run();
}

QList<Slot> slotsFor(Occasion occasion)
{
    using enum Slot;
    if (occasion == Occasion::Always)
        return {Move,  Range, Strength,       ShootDice,  MeleeDice,
                Front, Flank, MissileDefence, ShootScore, MeleeScore};
    if (occasion == Occasion::Test)
        return {Score};
    if (occasion == Occasion::Retreat)
        return {Distance};
    QList<Slot> inCombat{Dice,      Target,   HitFaces, Defence,   UseFlank, Score, KeepBetter,
                         KeepWorse, ExtraDie, Hits,     RoundDown, Save,     Forbid};
    if (occasion != Occasion::Melee)
        inCombat.append(Ammunition);
    if (occasion != Occasion::Shooting)
        inCombat.append({Rout, FallBack});
    return inCombat;
}

QList<Operation> operationsFor(Slot slot)
{
    using enum Operation;
    if (!takesNumber(slot) || slot == Slot::ExtraDie)
        return {Set};
    switch (slot) {
    case Slot::Save:
    case Slot::Ammunition:
        return {Set, Add};
    case Slot::Target:
    case Slot::Defence:
    case Slot::Score:
    case Slot::ShootScore:
    case Slot::MeleeScore:
        return {Add, Set, Exactly};
    default:
        return {Add, Set, Multiply, Exactly};
    }
}

} // namespace vaward
