#include "rules/wording/ModifierSentence.h"

#include "rules/base/Tr.h"

#include <QLocale>

namespace vaward {
namespace {

/// The verb that suits a tag.
enum class TagVerb { Is, IsOfType, HasTrait, Has, IsWith, IsUnder };

TagVerb verbFor(const RuleSet &rules, const TagId &id)
{
    if (rules.type(TypeId(id.text())))
        return TagVerb::IsOfType;
    const Tag *tag = rules.tag(id);
    switch (tag ? tag->kind : Tag::Kind::Class) {
    case Tag::Kind::Trait:
        return TagVerb::HasTrait;
    case Tag::Kind::Ability:
        return TagVerb::Has;
    case Tag::Kind::Rank:
        return rules.characters.attachment == CharacterRules::Attachment::None ? TagVerb::Is
                                                                               : TagVerb::IsWith;
    case Tag::Kind::Character:
        return TagVerb::IsWith;
    case Tag::Kind::Status:
        if (std::ranges::count(rules.spells, id, &Spell::tag) > 0)
            return TagVerb::IsUnder;
        return tag->isCounted() ? TagVerb::Has : TagVerb::Is;
    default:
        return tag && tag->isCounted() ? TagVerb::Has : TagVerb::Is;
    }
}

QString verbPattern(TagVerb verb, bool negated)
{
    switch (verb) {
    case TagVerb::IsOfType:
        return negated ? Tr::tr("is not of the type %1") : Tr::tr("is of the type %1");
    case TagVerb::HasTrait:
        return negated ? Tr::tr("lacks the trait %1") : Tr::tr("has the trait %1");
    case TagVerb::Has:
        return negated ? Tr::tr("lacks %1") : Tr::tr("has %1");
    case TagVerb::IsWith:
        return negated ? Tr::tr("is without its %1") : Tr::tr("is with its %1");
    case TagVerb::IsUnder:
        return negated ? Tr::tr("is not under the spell %1") : Tr::tr("is under the spell %1");
    case TagVerb::Is:
        break;
    }
    return negated ? Tr::tr("is not %1") : Tr::tr("is %1");
}

/// The names of types, traits, abilities and spells keep their capitals.
QString nameAfter(TagVerb verb, const RuleSet &rules, const TagId &id)
{
    if (verb == TagVerb::IsUnder)
        return std::ranges::find(rules.spells, id, &Spell::tag)->name.shown();
    return verb == TagVerb::Is || verb == TagVerb::IsWith ? tagNameInSentence(rules, id)
                                                          : rules.tagName(id).shown();
}

/// The rank of a character who is with no unit is said of him.
QString selfPhrase(const RuleSet &rules, const Condition &condition)
{
    const bool ofCharacter = std::ranges::all_of(condition.tags(), [&](const TagId &id) {
        return rules.tag(id) && rules.tag(id)->kind == Tag::Kind::Rank && verbFor(rules, id) == TagVerb::Is;
    });
    return ofCharacter ? Tr::tr("the commander") : Tr::tr("the unit");
}

/// One predicate for each verb that `tags` need.
QStringList predicates(const RuleSet &rules, const QList<TagId> &tags, bool negated,
                       QString (*join)(const QStringList &))
{
    QMap<TagVerb, QStringList> names;
    for (const TagId &tag : tags) {
        const TagVerb verb = verbFor(rules, tag);
        names[verb].append(nameAfter(verb, rules, tag));
    }
    QStringList parts;
    for (auto group = names.begin(); group != names.end(); ++group)
        parts.append(verbPattern(group.key(), negated).arg(join(group.value())));
    return parts;
}

QString conditionClause(const RuleSet &rules, const QString &subject, const Condition &condition)
{
    QStringList parts = predicates(rules, condition.all, false, joinedWithAnd);
    const QStringList alternatives = predicates(rules, condition.any, false, joinedWithOr);
    if (alternatives.size() > 1 && !(condition.all.isEmpty() && condition.none.isEmpty()))
        parts.append(Tr::tr("either %1").arg(joinedWithOr(alternatives)));
    else if (!alternatives.isEmpty())
        parts.append(joinedWithOr(alternatives));
    parts += predicates(rules, condition.none, true, joinedWithOr);
    return Tr::tr("%1 %2", "subject and predicate").arg(subject, joinedWithAnd(parts));
}

QString optionName(const RuleSet &rules, const OptionId &id)
{
    const Option *option = findById(rules.options, id);
    return option ? option->name.shown() : id.text();
}

/// The labels of the rows of its group that come before it, and so displace it.
QStringList rivalsOf(const RuleSet &rules, const Modifier &modifier)
{
    QStringList labels;
    for (const Modifier &other : rules.modifiers) {
        if (modifier.group.isEmpty() || other == modifier)
            break;
        const bool meets = other.when == modifier.when || other.when == Occasion::Combat
                           || modifier.when == Occasion::Combat;
        if (other.group == modifier.group && meets)
            labels.append(Tr::tr("“%1”").arg(other.label.shown()));
    }
    labels.removeDuplicates();
    return labels;
}

QString composed(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style,
                 const QString &occasion)
{
    const QString condition = modifierCondition(rules, modifier);
    QString effect = modifierEffect(rules, modifier, style);
    // "When the unit is fording, it may not shoot."
    if (const QString unit = Tr::tr("the unit") + ' ';
        condition.startsWith(unit) && modifier.enemy.isEmpty() && effect.startsWith(unit))
        effect.replace(0, unit.size() - 1, Tr::tr("it", "the unit"));
    if (const QStringList rivals = rivalsOf(rules, modifier); !rivals.isEmpty())
        effect = Tr::tr("%1, unless %2 already applies").arg(effect, joinedWithOr(rivals));
    if (occasion.isEmpty())
        return condition.isEmpty() ? sentenceCase(effect) + '.'
                                   : Tr::tr("When %1, %2.").arg(condition, effect);
    return condition.isEmpty() ? Tr::tr("%1, %2.", "occasion and effect").arg(occasion, effect)
                               : Tr::tr("%1, when %2, %3.").arg(occasion, condition, effect);
}

} // namespace

bool impliesAttacking(const RuleSet &rules, const Condition &condition)
{
    const auto isOnlyForAttackers = [&](const TagId &id) {
        const Tag *tag = rules.tag(id);
        return tag && !tag->facts.isEmpty() && std::ranges::all_of(tag->facts, [](const Fact &fact) {
                   return fact.holder == Fact::Holder::Attacker;
               });
    };
    return std::ranges::any_of(condition.all, isOnlyForAttackers)
           || (!condition.any.isEmpty() && std::ranges::all_of(condition.any, isOnlyForAttackers));
}

QString modifierSentence(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style)
{
    return composed(rules, modifier, style, modifierOccasion(rules, modifier));
}

QString modifierLine(const RuleSet &rules, const Modifier &modifier, const DistanceStyle &style)
{
    return composed(rules, modifier, style, {});
}

QString modifierOccasion(const RuleSet &rules, const Modifier &modifier)
{
    switch (modifier.when) {
    case Occasion::Combat:
        return Tr::tr("In any combat");
    case Occasion::Melee:
        return Tr::tr("In melee");
    case Occasion::Shooting:
        return Tr::tr("In shooting");
    case Occasion::Test:
        if (const Test *test = rules.test(modifier.test))
            return Tr::tr("In the test “%1”").arg(test->name.shown());
        return Tr::tr("In a test");
    case Occasion::Retreat:
        return Tr::tr("In a retreat");
    case Occasion::Always:
        break;
    }
    return {};
}

QString modifierCondition(const RuleSet &rules, const Modifier &modifier)
{
    QStringList clauses;
    // "For each point of" says already that the unit has that tag.
    Condition self = modifier.self;
    if (modifier.op == Operation::Add)
        self.all.removeAll(modifier.per);
    // So does "going uphill" that it attacks.
    if (impliesAttacking(rules, self))
        self.all.removeAll(implicitTag::attacker);
    if (!self.isEmpty())
        clauses.append(conditionClause(rules, selfPhrase(rules, self), self));
    if (!modifier.enemy.isEmpty())
        clauses.append(conditionClause(rules, enemyPhrase(modifier), modifier.enemy));
    if (modifier.option)
        clauses.append(Tr::tr("the option “%1” is on").arg(optionName(rules, modifier.option)));
    if (modifier.unlessOption)
        clauses.append(Tr::tr("the option “%1” is off").arg(optionName(rules, modifier.unlessOption)));
    return joinedWithAnd(clauses);
}

QString withinSentence(QString name)
{
    if (QLocale().language() != QLocale::German && name.size() > 1
        && (name[1].isLower() || name[1].isSpace()))
        name[0] = name[0].toLower();
    return name;
}

QString tagNameInSentence(const RuleSet &rules, const TagId &id)
{
    const Tag *tag = rules.tag(id);
    const QString name = rules.tagName(id).shown();
    const bool isProper =
        !tag || tag->kind == Tag::Kind::Ability || std::ranges::count(rules.spells, id, &Spell::tag) > 0;
    return isProper ? name : withinSentence(name);
}

QString enemyPhrase(const Modifier &modifier)
{
    static const QList<Slot> defensive{Slot::Defence, Slot::Save, Slot::UseFlank, Slot::Rout, Slot::FallBack};
    return defensive.contains(modifier.slot) ? Tr::tr("the enemy") : Tr::tr("the target");
}

} // namespace vaward
