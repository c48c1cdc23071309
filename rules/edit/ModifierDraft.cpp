#include "rules/edit/ModifierDraft.h"

#include "rules/base/Limits.h"
#include "rules/edit/CommonFields.h"
#include "rules/edit/RuleChoices.h"
#include "rules/set/Chart.h"
#include "rules/set/RuleProblems.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward {
namespace {

/// In the order of ModifierDraft::Change.
constexpr std::array<std::pair<const char *, Operation>, 7> changeKinds{{{"raise", Operation::Add},
                                                                         {"lower", Operation::Add},
                                                                         {"set", Operation::Set},
                                                                         {"double", Operation::Multiply},
                                                                         {"halve", Operation::Multiply},
                                                                         {"multiply", Operation::Multiply},
                                                                         {"exactly", Operation::Exactly}}};

bool hasEnemy(Occasion occasion)
{
    return occasion == Occasion::Combat || occasion == Occasion::Melee || occasion == Occasion::Shooting;
}

/// Those that mean something under `rules`.
QList<Slot> slotsOnOffer(const RuleSet &rules, Occasion occasion)
{
    const QList<Figure> figures = figuresInUse(rules);
    QList<Slot> offered = slotsFor(occasion);
    offered.removeIf([&](Slot slot) {
        const std::optional<Figure> figure = slot == Slot::UseFlank ? Figure::Flank : figureOf(slot);
        return figure && !figures.contains(*figure);
    });
    return offered;
}

json::Range valueRange(Slot slot, Operation operation)
{
    if (slot == Slot::ExtraDie)
        return {2, 6};
    const bool onDie =
        slot == Slot::Target || slot == Slot::Defence || slot == Slot::Save || slot == Slot::Ammunition;
    if (onDie)
        return {operation == Operation::Add ? 0.0 : 1.0,
                slot == Slot::Target || slot == Slot::Defence ? 7.0 : 6.0};
    const bool signedFigure = slot == Slot::ShootScore || slot == Slot::MeleeScore || slot == Slot::Score;
    return {signedFigure && operation != Operation::Add ? -limits::strength : 0.0,
            double(isDistance(slot) ? limits::distance : limits::strength)};
}

/// Each modifier that `modifier` could be kept from stacking with stands for its group.
RuleChoices groupChoices(const RuleSet &rules, const Modifier &modifier)
{
    QMap<QString, QStringList> labels;
    for (const Modifier &other : rules.modifiers) {
        if (!other.group.isEmpty() && !labels[other.group].contains(other.label.shown()))
            labels[other.group].append(other.label.shown());
    }
    RuleChoices choices{{{}, Tr::tr("It adds to all others")}};
    for (auto group = labels.begin(); group != labels.end(); ++group)
        choices.append({group.key(), Tr::tr("Only the first of: %1").arg(group.value().join(", "))});
    QString fresh = "group";
    for (int number = 2; labels.contains(fresh); ++number)
        fresh = "group-" + QString::number(number);
    if (!modifier.group.isEmpty() && !labels.contains(modifier.group))
        fresh = modifier.group;
    choices.append({fresh, Tr::tr("Only the first of a new group")});
    return choices;
}

} // namespace

ModifierDraft::ModifierDraft(Modifier modifier) : m_modifier(std::move(modifier))
{
    readClauses();
    readChange();
}

RuleFields ModifierDraft::sentenceFields(const RuleSet &rules)
{
    RuleFields fields;
    fields.oneOf("when", Tr::tr("Occasion"), m_modifier.when)
        .then([this, &rules] { fitOccasion(rules); })
        .opensSentence();
    if (m_modifier.when == Occasion::Test)
        fields.oneOf("test", Tr::tr("Test"), m_modifier.test, choicesFrom(rules.tests)).inSentence();
    for (int row = 0; row < m_clauses.size(); ++row)
        addClause(fields, rules, row);
    fields
        .action("addCondition", Tr::tr("+ Condition"),
                [this, &rules] {
                    m_clauses.append({.tags = {unusedTag(rules)}});
                    writeClauses();
                })
        .opensSentence();
    addEffect(fields, rules);
    return fields;
}

RuleFields ModifierDraft::detailFields(const RuleSet &rules)
{
    RuleFields fields;
    fields.line("label", Tr::tr("Reason shown in play"), m_modifier.label);
    fields
        .choice("group", Tr::tr("Stacking"), m_modifier.group, groupChoices(rules, m_modifier),
                [this](const QString &group) { m_modifier.group = group; })
        .beside();
    addOption(fields, rules, m_modifier.option);
    if (fields.find("option"))
        fields
            .oneOf("unlessOption", Tr::tr("Not with the option"), m_modifier.unlessOption,
                   orNone(Tr::tr("None"), choicesFrom(rules.options)))
            .beside();
    addRuling(fields, rules, m_modifier.ruling);
    return fields;
}

Result<> ModifierDraft::set(const RuleSet &rules, const QString &key, const QVariant &value)
{
    const RuleFields details = detailFields(rules);
    return details.find(key) ? details.set(key, value) : sentenceFields(rules).set(key, value);
}

void ModifierDraft::readClauses()
{
    m_clauses.clear();
    for (const bool enemy : {false, true}) {
        const Condition &condition = enemy ? m_modifier.enemy : m_modifier.self;
        for (const TagId &tag : condition.all)
            m_clauses.append({enemy, false, {tag}});
        if (!condition.any.isEmpty())
            m_clauses.append({enemy, false, condition.any});
        for (const TagId &tag : condition.none)
            m_clauses.append({enemy, true, {tag}});
    }
}

void ModifierDraft::writeClauses()
{
    m_clauses.removeIf([](const Clause &clause) { return clause.tags.isEmpty(); });
    m_modifier.self = m_modifier.enemy = {};
    bool merged = false;
    for (const Clause &clause : std::as_const(m_clauses)) {
        Condition &condition = clause.enemy ? m_modifier.enemy : m_modifier.self;
        const bool alternatives = !clause.negated && clause.tags.size() > 1;
        merged = merged || (alternatives && !condition.any.isEmpty());
        (clause.negated ? condition.none : alternatives ? condition.any : condition.all) += clause.tags;
    }
    // A unit has one list of alternatives, and the sentence must show that.
    if (merged)
        readClauses();
}

void ModifierDraft::readChange()
{
    const double value = m_modifier.value;
    switch (m_modifier.op) {
    case Operation::Add:
        m_change = value < 0 ? Change::Lower : Change::Raise;
        break;
    case Operation::Multiply:
        m_change = value == 2 ? Change::Double : value == 0.5 ? Change::Halve : Change::Multiply;
        break;
    case Operation::Set:
        m_change = Change::Set;
        break;
    case Operation::Exactly:
        m_change = Change::Exactly;
        break;
    }
}

void ModifierDraft::takeChange(Change change)
{
    const Operation operation = changeKinds[size_t(change)].second;
    const json::Range range = valueRange(m_modifier.slot, operation);
    const bool sameSort = (operation == Operation::Add) == (m_modifier.op == Operation::Add)
                          && m_modifier.op != Operation::Multiply;
    const double usual = operation != Operation::Add && range.highest <= 7 ? 4 : 1;
    const double size =
        std::clamp(sameSort ? std::abs(m_modifier.value) : usual, range.lowest, range.highest);
    m_change = change;
    m_modifier.op = operation;
    if (operation == Operation::Multiply)
        m_modifier.value = change == Change::Double ? 2 : change == Change::Halve ? 0.5 : 3;
    else
        m_modifier.value = change == Change::Lower ? -size : size;
}

void ModifierDraft::takeSlot(Slot slot)
{
    const Modifier plain;
    const QList<Operation> operations = operationsFor(slot);
    const bool adds = slot != Slot::Save && operations.contains(Operation::Add);
    m_modifier.slot = slot;
    m_modifier.op = adds ? Operation::Add : operations.value(0, plain.op);
    m_modifier.faces = slot == Slot::HitFaces ? Faces::atLeast(5) : Faces();
    m_modifier.value = slot == Slot::Save ? 5 : slot == Slot::ExtraDie ? 3 : plain.value;
    if (!takesNumber(slot))
        m_modifier.per = {};
    readChange();
}

void ModifierDraft::fitOccasion(const RuleSet &rules)
{
    m_modifier.test = m_modifier.when == Occasion::Test ? rules.tests.value(0).id : TestId();
    if (!hasEnemy(m_modifier.when)) {
        m_clauses.removeIf([](const Clause &clause) { return clause.enemy; });
        writeClauses();
    }
    const QList<Slot> offered = slotsOnOffer(rules, m_modifier.when);
    if (!offered.contains(m_modifier.slot))
        takeSlot(offered.value(0));
}

QString ModifierDraft::changeName(Change change) const
{
    const bool save = m_modifier.slot == Slot::Save;
    switch (change) {
    case Change::Raise:
        return save ? Tr::tr("make harder by") : Tr::tr("raise by");
    case Change::Lower:
        return save ? Tr::tr("make easier by") : Tr::tr("lower by");
    case Change::Set:
        return save ? Tr::tr("give one on") : Tr::tr("set to");
    case Change::Double:
        return Tr::tr("double");
    case Change::Halve:
        return Tr::tr("halve");
    case Change::Multiply:
        return Tr::tr("multiply by");
    case Change::Exactly:
        break;
    }
    return Tr::tr("fix, whatever else applies, at");
}

TagId ModifierDraft::unusedTag(const RuleSet &rules) const
{
    const QList<TagId> used = m_modifier.self.tags() + m_modifier.enemy.tags();
    for (const RuleChoice &choice : conditionChoices(rules)) {
        if (!used.contains(TagId(choice.key)))
            return TagId(choice.key);
    }
    return implicitTag::attacker;
}

void ModifierDraft::addClause(RuleFields &fields, const RuleSet &rules, int row)
{
    Clause &clause = m_clauses[row];
    const QString key = QString("condition%1-").arg(row);
    const auto write = [this] { writeClauses(); };
    RuleChoices subjects{{"self", Tr::tr("the unit")}};
    if (hasEnemy(m_modifier.when) || clause.enemy)
        subjects.append({"enemy", enemyPhrase(m_modifier)});
    fields
        .choice(key + "who", Tr::tr("Whom condition %1 is about").arg(row + 1),
                clause.enemy ? "enemy" : "self", subjects,
                [&clause](const QString &who) { clause.enemy = who == "enemy"; })
        .then(write)
        .opensSentence(row == 0 ? Tr::tr("when") : Tr::tr("and"));
    fields
        .choice(key + "is", Tr::tr("Sense of condition %1").arg(row + 1), clause.negated ? "not" : "is",
                {{"is", Tr::tr("is")}, {"not", Tr::tr("is not")}},
                [&clause](const QString &sense) { clause.negated = sense == "not"; })
        .then(write)
        .inSentence();
    const RuleChoices tags = conditionChoices(rules);
    for (int place = 0; place < clause.tags.size(); ++place)
        fields
            .oneOf(key + "tag" + QString::number(place), Tr::tr("Condition %1").arg(row + 1),
                   clause.tags[place], clause.tags.size() > 1 ? orNone(Tr::tr("(leave out)"), tags) : tags)
            .then([&clause] { clause.tags.removeAll(TagId()); })
            .then(write)
            .inSentence(place == 0 ? QString() : Tr::tr("or"));
    const Condition &condition = clause.enemy ? m_modifier.enemy : m_modifier.self;
    if (clause.negated || clause.tags.size() > 1 || condition.any.size() < 2)
        fields
            .action(key + "or", Tr::tr("or…"),
                    [this, &clause, &rules] { clause.tags.append(unusedTag(rules)); })
            .then(write)
            .inSentence();
    fields.action(key + "remove", Tr::tr("Remove"), [&clause] { clause.tags.clear(); })
        .then(write)
        .inSentence();
}

void ModifierDraft::addEffect(RuleFields &fields, const RuleSet &rules)
{
    RuleChoices offered;
    QList<Slot> usable = slotsOnOffer(rules, m_modifier.when);
    if (!usable.contains(m_modifier.slot))
        usable.append(m_modifier.slot);
    for (const Slot slot : std::as_const(usable))
        offered.append({json::nameOf(slot), slotPhrase(rules, m_modifier.when, slot)});
    fields
        .choice("slot", Tr::tr("What it changes"), json::nameOf(m_modifier.slot), offered,
                [this](const QString &key) { takeSlot(json::named<Slot>(key).value_or(Slot::Dice)); })
        .opensSentence(Tr::tr("then"));
    if (m_modifier.slot == Slot::HitFaces) {
        for (int face = 1; face <= 6; ++face)
            fields
                .add("face" + QString::number(face), QString::number(face), RuleField::Kind::Flag,
                     m_modifier.faces.contains(face),
                     [this, face](const QVariant &on) {
                         const Faces before = std::exchange(m_modifier.faces, {});
                         for (int each = 1; each <= 6; ++each) {
                             if (each == face ? on.toBool() : before.contains(each))
                                 m_modifier.faces = m_modifier.faces.with(each);
                         }
                     })
                .inSentence();
    }
    if (takesNumber(m_modifier.slot))
        addValue(fields, rules);
}

void ModifierDraft::addValue(RuleFields &fields, const RuleSet &rules)
{
    if (m_modifier.slot == Slot::ExtraDie) {
        fields
            .choice("sides", Tr::tr("Die"), QString::number(m_modifier.value),
                    {{"2", "d2"}, {"3", "d3"}, {"6", "d6"}},
                    [this](const QString &sides) { m_modifier.value = sides.toInt(); })
            .inSentence();
        return;
    }
    RuleChoices changes;
    for (size_t change = 0; change < changeKinds.size(); ++change) {
        if (operationsFor(m_modifier.slot).contains(changeKinds[change].second) || Change(change) == m_change)
            changes.append({changeKinds[change].first, changeName(Change(change))});
    }
    fields
        .choice("change", Tr::tr("How it changes"), changeKinds[size_t(m_change)].first, changes,
                [this](const QString &key) {
                    const auto *kind = std::ranges::find_if(
                        changeKinds, [&](const auto &each) { return key == each.first; });
                    takeChange(Change(kind - changeKinds.begin()));
                })
        .inSentence();
    if (m_change == Change::Multiply)
        fields.decimal("factor", Tr::tr("Amount"), m_modifier.value, {0, 10}).inSentence();
    if (m_modifier.op == Operation::Multiply)
        return;
    const int sign = m_change == Change::Lower ? -1 : 1;
    fields
        .add("value", Tr::tr("Amount"), RuleField::Kind::Number, sign * qRound(m_modifier.value),
             [this, sign](const QVariant &value) { m_modifier.value = sign * value.toInt(); })
        .suffixed(isDistance(m_modifier.slot) ? distanceSuffix(rules.scale) : QString())
        .inSentence()
        .range = valueRange(m_modifier.slot, m_modifier.op);
    QList<Tag> counted = rules.tags;
    counted.removeIf([&](const Tag &tag) {
        return tag.id != m_modifier.per && !(tag.isCounted() && m_modifier.self.tags().contains(tag.id));
    });
    RuleChoices multiples{{{}, Tr::tr("once")}};
    for (const Tag &tag : std::as_const(counted))
        multiples.append({tag.id.text(), Tr::tr("for each point of %1").arg(tag.name.shown())});
    if (m_modifier.per || !counted.isEmpty())
        fields.oneOf("per", Tr::tr("How often it counts"), m_modifier.per, multiples).inSentence();
}

} // namespace vaward
