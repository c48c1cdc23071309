#include "rules/wording/Meaning.h"

#include "rules/wording/MechanicText.h"
#include "rules/wording/ModifierSentence.h"

namespace vaward {

QString meaningOf(const RuleSet &rules, const Tag &tag, const DistanceStyle &style)
{
    if (!tag.text.isEmpty())
        return rules.prose(tag.text, style);
    QStringList sentences;
    for (const Modifier &row : rules.modifiers) {
        if ((row.self.all + row.self.any + row.enemy.all + row.enemy.any).contains(tag.id))
            sentences.append(modifierSentence(rules, row, style));
    }
    return sentences.join(' ');
}

QString meaningOf(const RuleSet &rules, const Spell &spell, const DistanceStyle &style)
{
    if (!spell.text.isEmpty())
        return rules.prose(spell.text, style);
    const Tag *marker = spell.effect == Spell::Effect::Status ? rules.tag(spell.tag) : nullptr;
    return (spellWorking(rules, spell) + ' ' + (marker ? meaningOf(rules, *marker, style) : QString()))
        .trimmed();
}

} // namespace vaward
