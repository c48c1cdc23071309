#include "rules/wording/Meaning.h"

#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"
#include "rules/wording/MechanicText.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward {

QString meaningOf(const RuleSet &rules, const Tag &tag, const DistanceStyle &style)
{
    if (!tag.text.isEmpty())
        return (rules.prose(tag.text, style) + ' ' + healingSentence(tag)).trimmed();
    QStringList sentences;
    for (const Modifier &row : rules.modifiers) {
        if ((row.self.all + row.self.any + row.enemy.all + row.enemy.any).contains(tag.id))
            sentences.append(modifierSentence(rules, row, style));
    }
    return (sentences.join(' ') + ' ' + healingSentence(tag)).trimmed();
}

QString meaningOf(const RuleSet &rules, const Spell &spell, const DistanceStyle &style)
{
    const QString range = spell.range > 0
                              ? Tr::tr("Range %1.").arg(distanceText(spell.range, rules.scale, style)) + ' '
                              : QString();
    if (!spell.text.isEmpty())
        return range + rules.prose(spell.text, style);
    const Tag *marker = spell.effect == Spell::Effect::Status ? rules.tag(spell.tag) : nullptr;
    return (range + spellWorking(rules, spell) + ' '
            + (marker ? meaningOf(rules, *marker, style) : QString()))
        .trimmed();
}

QString meaningOf(const RuleSet &rules, const Routine &routine, const DistanceStyle &style)
{
    QString text = rules.prose(routine.text, style);
    if (routine.kind != Routine::Kind::Retreat || routine.amount.isNothing())
        return text;
    const std::optional<SharedRules> original = originalOf(rules);
    const Routine *former = original ? (*original)->routine(routine.kind, {}) : nullptr;
    if (former && former->text == routine.text) {
        if (former->amount == routine.amount)
            return text;
        text.clear();
    }
    const Amount &amount = routine.amount;
    const QString distance =
        amount.dice == 0
            ? Tr::tr("A retreat is %1.").arg(distanceText(amount.plus, rules.scale, style))
            : Tr::tr("A retreat is %1, at %2 a pip.").arg(amount.text(), distanceText(1, rules.scale, style));
    return (text + ' ' + distance).trimmed();
}

QString healingSentence(const Tag &tag)
{
    if (tag.heals.isNothing())
        return {};
    return Tr::tr("Heals %1 hit(s) as each of its turns begins.", nullptr, tag.heals.highest())
        .arg(tag.heals.text());
}

} // namespace vaward
