#include "rules/edit/TableFields.h"

#include "rules/base/Limits.h"
#include "rules/edit/CommonFields.h"
#include "rules/edit/RuleChoices.h"
#include "rules/set/FieldDefaults.h"
#include "rules/set/FieldSchema.h"
#include "rules/wording/FieldText.h"

namespace vaward {
namespace {

template <class Enum>
RuleChoices namedChoices(const QStringList &names)
{
    RuleChoices choices;
    for (const QString &key : json::allNames<Enum>())
        choices.append({key, names.value(choices.size())});
    return choices;
}

RuleField &addDistance(RuleFields &fields, const RuleSet &rules, const QString &key, const QString &label,
                       double &value)
{
    return fields.decimal(key, label, value, {0, limits::distance}).suffixed(distanceSuffix(rules.scale));
}

RuleField &addShare(RuleFields &fields, const QString &key, const QString &label, double &share)
{
    RuleField &field = fields.add(key, label, RuleField::Kind::Decimal, share * 100,
                                  [&share](const QVariant &percent) { share = percent.toDouble() / 100; });
    field.range = {1, 100};
    return field.suffixed("%");
}

RuleField &addBaseSide(RuleFields &fields, const QString &key, const QString &label, double &millimetres)
{
    return fields.decimal(key, label, millimetres, {5, 1000}).suffixed(Tr::tr(" mm"));
}

void addWho(RuleFields &fields, const RuleSet &rules, const QString &prefix, Condition &who)
{
    const RuleChoices choices = unitChoices(rules);
    fields.someOf(prefix + "any", Tr::tr("Only for"), who.any, choices)
        .hinted(Tr::tr("With none chosen, it is for every unit."));
    if (!who.all.isEmpty())
        fields.someOf(prefix + "all", Tr::tr("That are all of"), who.all, choices);
    fields.someOf(prefix + "none", Tr::tr("But not for"), who.none, choices);
}

void addTerrainEffect(RuleFields &fields, const RuleSet &rules, const QString &prefix, TerrainRow &row)
{
    using Effect = TerrainRow::Effect;
    fields
        .oneOf(prefix + "effect", Tr::tr("Effect"), row.effect,
               namedChoices<Effect>({Tr::tr("Impassable"), Tr::tr("No stopping"), Tr::tr("Stops a move"),
                                     Tr::tr("Slows a move"), Tr::tr("Costs a distance to enter"),
                                     Tr::tr("Lengthens a whole move on it"), Tr::tr("Blocks sight")}))
        .then([&row, usual = convertedDistance(3, {}, rules.scale)] {
            row.value = row.takesDistance() ? usual : 0;
            if (row.effect == Effect::Speed)
                row.value = 0.5;
            if (row.effect == Effect::BlocksSight)
                row.who = {};
        });
    if (row.effect == Effect::Speed)
        addShare(fields, prefix + "share", Tr::tr("Speed"), row.value).beside();
    if (row.takesDistance())
        addDistance(fields, rules, prefix + "value", Tr::tr("Distance"), row.value).beside();
    if (row.effect != Effect::BlocksSight)
        addWho(fields, rules, prefix, row.who);
}

/// Lists the clauses of a rule set's field, each marked while it is a ruling.
class MovementForm
{
public:
    explicit MovementForm(RuleSet &rules) : m_rules(rules), m_field(rules.field), m_units(unitChoices(rules))
    {}

    RuleFields fields()
    {
        mark(Clause::Base,
             addBaseSide(m_fields, "frontage", Tr::tr("Frontage of a base"), m_field.base.frontage));
        mark(Clause::Base, addBaseSide(m_fields, "depth", Tr::tr("Depth of a base"), m_field.base.depth))
            .beside();
        addMoving();
        addAttacking();
        addShooting();
        addDistance(Clause::Groups, "groupDistance", Tr::tr("A group’s greatest gap"), m_field.groupDistance);
        addAngle(Clause::Groups, "groupAngle", Tr::tr("Its greatest angle"), m_field.groupAngle).beside();
        return m_fields;
    }

private:
    using Clause = FieldRules::Clause;

    RuleField &mark(Clause clause, RuleField &field)
    {
        field.ruled = m_field.ruled.contains(clause);
        return field.then([&ruled = m_field.ruled, clause] { ruled.removeAll(clause); });
    }

    RuleField &addDistance(Clause clause, const QString &key, const QString &label, double &value)
    {
        return mark(clause, vaward::addDistance(m_fields, m_rules, key, label, value));
    }

    RuleField &addAngle(Clause clause, const QString &key, const QString &label, double &value)
    {
        return mark(clause, m_fields.decimal(key, label, value, {1, 180}).suffixed("°"));
    }

    void addUnits(Clause clause, const QString &key, const QString &label, QList<TagId> &tags)
    {
        mark(clause, m_fields.someOf(key, label, tags, m_units));
    }

    void addMoving()
    {
        using Turning = FieldRules::Turning;
        mark(Clause::Turning,
             m_fields.oneOf("turning", Tr::tr("Turning"), m_field.turning,
                            namedChoices<Turning>({Tr::tr("Free"), Tr::tr("Half speed, unless ahead"),
                                                   Tr::tr("No corner goes beyond the move"),
                                                   Tr::tr("Pivot, straight line, pivot")})));
        if (m_field.turning == Turning::HalfSpeed)
            addAngle(Clause::Turning, "aheadAngle", Tr::tr("Ahead is within"), m_field.aheadAngle).beside();
        addDistance(Clause::KeepFromEnemy, "keepFromEnemy", Tr::tr("Kept from the enemy"),
                    m_field.keepFromEnemy)
            .beside();
        if (m_field.turning != Turning::Free)
            addUnits(Clause::Turning, "turnFreely", Tr::tr("These turn freely"), m_field.turnFreely);
        addUnits(Clause::PassThrough, "passThrough", Tr::tr("These pass through friends"),
                 m_field.passThrough);
        addUnits(Clause::Flyers, "flyers", Tr::tr("These fly"), m_field.flyers);
    }

    void addAttacking()
    {
        addAngle(Clause::AttackArc, "attackArc", Tr::tr("Arc of attack, to each side"), m_field.attackArc);
        mark(Clause::Leaving, m_fields.oneOf("leaving", Tr::tr("Leaving a melee"), m_field.leaving,
                                             namedChoices<FieldRules::Leaving>(
                                                 {Tr::tr("Never"), Tr::tr("By a move straight back"),
                                                  Tr::tr("By a retreat, instead of fighting")})))
            .beside();
        mark(Clause::SquaresUp,
             m_fields.flag("squaresUp", Tr::tr("An attacker squares up for free"), m_field.squaresUp));
        mark(Clause::TurnsToFace,
             m_fields.flag("turnsToFaceFree", Tr::tr("A unit turns to face an attacker for free"),
                           m_field.turnsToFaceFree));
    }

    void addShooting()
    {
        addAngle(Clause::ShootingArc, "shootingArc", Tr::tr("Arc of shooting, to each side"),
                 m_field.shootingArc);
        addUnits(Clause::ShootingArc, "shootAllRound", Tr::tr("These shoot all round"),
                 m_field.shootAllRound);
        mark(Clause::ShootsIntoMelee,
             m_fields.flag("shootsIntoMelee", Tr::tr("A unit may shoot into a melee"),
                           m_field.shootsIntoMelee));
        mark(Clause::AttacksAfterShooting,
             m_fields.flag("attacksAfterShooting", Tr::tr("A unit that shot may attack"),
                           m_field.attacksAfterShooting));
        addUnits(Clause::Overhead, "shootOverhead", Tr::tr("These shoot overhead from a hill"),
                 m_field.shootOverhead);
        if (!m_field.shootOverhead.isEmpty())
            addDistance(Clause::Overhead, "overheadClearance", Tr::tr("Clearance on both sides"),
                        m_field.overheadClearance);
    }

    const RuleSet &m_rules;
    FieldRules &m_field;
    RuleChoices m_units;
    RuleFields m_fields;
};

void addFact(RuleFields &fields, const RuleSet &rules, QList<Fact> &facts, int row)
{
    Fact &fact = facts[row];
    const QString key = QString("facts%1-").arg(row);
    fields.oneOf(key + "kind", Tr::tr("Fact %1").arg(row + 1), fact.kind)
        .opensSentence(row == 0 ? Tr::tr("Ticked when") : Tr::tr("or when"))
        .then([&fact, usual = convertedDistance(6, {}, rules.scale)] {
            fact = {.kind = fact.kind,
                    .terrain =
                        fact.readsTerrain() ? QList{fact.terrain.value(0, Terrain::Wood)} : QList<Terrain>(),
                    .distance = fact.kind == Fact::Kind::WithinRange ? usual : 0,
                    .holder = fact.holder};
        });
    if (fact.kind == Fact::Kind::WithinRange)
        addDistance(fields, rules, key + "distance", Tr::tr("Range"), fact.distance).inSentence();
    fields.oneOf(key + "holder", Tr::tr("Whom fact %1 is for").arg(row + 1), fact.holder).inSentence();
    fields.action(key + "remove", Tr::tr("Remove"), [&facts, row] { facts.removeAt(row); }).inSentence();
    if (!fact.readsTerrain())
        return;
    fields.someOf(key + "terrain", Tr::tr("Terrain"), fact.terrain, RuleFields::everyChoice<Terrain>());
    fields.flag(key + "whollyInside", Tr::tr("All four corners must be inside"), fact.whollyInside);
}

} // namespace

RuleChoices unitChoices(const RuleSet &rules)
{
    using enum Tag::Kind;
    return choicesFrom(rules.types, Tr::tr("Types"))
           + tagChoices(rules, {Class, Quality, Trait, Ability, Status});
}

RuleFields movementFields(RuleSet &rules)
{
    return MovementForm(rules).fields();
}

RuleFields shootingMoveFields(const RuleSet &rules, ShootingMove &row)
{
    using Kind = ShootingMove::Kind;
    RuleFields fields;
    fields
        .oneOf("kind", Tr::tr("In a turn in which it shoots"), row.kind,
               namedChoices<Kind>({Tr::tr("It does not move"), Tr::tr("It makes a share of its move"),
                                   Tr::tr("It moves a set distance")}))
        .then([&row, usual = convertedDistance(6, {}, rules.scale)] {
            row.value = row.kind == Kind::Distance ? usual : 0;
            if (row.kind == Kind::Share)
                row.value = 0.5;
            row.movesAfter = row.movesAfter && row.kind != Kind::MovesOrShoots;
        });
    if (row.kind == Kind::Share)
        addShare(fields, "share", Tr::tr("Share"), row.value).beside();
    if (row.kind == Kind::Distance)
        addDistance(fields, rules, "value", Tr::tr("Distance"), row.value).beside();
    if (row.kind != Kind::MovesOrShoots)
        fields.flag("movesAfter", Tr::tr("It may shoot first and then move"), row.movesAfter);
    addWho(fields, rules, {}, row.who);
    addRuling(fields, rules, row.ruling);
    return fields;
}

RuleFields terrainRowFields(const RuleSet &rules, TerrainRow &row)
{
    RuleFields fields;
    fields.someOf("kinds", Tr::tr("Terrain"), row.kinds, RuleFields::everyChoice<Terrain>());
    addTerrainEffect(fields, rules, {}, row);
    addRuling(fields, rules, row.ruling);
    return fields;
}

void addOwnTerrainRows(RuleFields &fields, const RuleSet &rules, QList<TerrainRow> &rows)
{
    for (int row = 0; row < rows.size(); ++row) {
        const QString key = QString("rows%1-").arg(row);
        addTerrainEffect(fields, rules, key, rows[row]);
        fields.action(key + "remove", Tr::tr("Remove this effect"), [&rows, row] { rows.removeAt(row); });
    }
    fields.action("addRow", Tr::tr("+ Effect"),
                  [&rows] { rows.append(TerrainRow{.effect = TerrainRow::Effect::StopsMove}); });
}

void addFacts(RuleFields &fields, const RuleSet &rules, QList<Fact> &facts)
{
    for (int row = 0; row < facts.size(); ++row)
        addFact(fields, rules, facts, row);
    fields.action("addFact", facts.isEmpty() ? Tr::tr("+ Tick it from the map") : Tr::tr("+ Another fact"),
                  [&facts] { facts.append(Fact{.terrain = {Terrain::Wood}}); });
}

void addOwnBase(RuleFields &fields, const RuleSet &rules, std::optional<BaseSize> &base)
{
    fields.add("ownBase", Tr::tr("It has a base of its own"), RuleField::Kind::Flag, base.has_value(),
               [&base, usual = withFieldRules(rules).field.base](const QVariant &own) {
                   base = own.toBool() ? std::optional(usual) : std::nullopt;
               });
    if (!base)
        return;
    addBaseSide(fields, "frontage", Tr::tr("Frontage of a base"), base->frontage).beside();
    addBaseSide(fields, "depth", Tr::tr("Depth of a base"), base->depth).beside();
}

} // namespace vaward
