#include "rules/edit/CommonFields.h"

#include "rules/edit/RuleChoices.h"

namespace vaward {

void addProse(RuleFields &fields, const QString &key, const QString &label, RuleText &text)
{
    fields.paragraph(key, label, text)
        .hinted(Tr::tr("A distance in braces, such as {3}, is shown in each player’s units."));
}

void addNameAndText(RuleFields &fields, RuleText &name, RuleText &text)
{
    fields.line("name", Tr::tr("Name"), name);
    addProse(fields, "text", Tr::tr("Text"), text);
}

RuleField &addWords(RuleFields &fields, QStringList &words)
{
    return fields.words("words", Tr::tr("Words for lists"), words);
}

void addOption(RuleFields &fields, const RuleSet &rules, OptionId &option)
{
    if (option || !rules.options.isEmpty())
        fields.oneOf("option", Tr::tr("Only with the option"), option,
                     orNone(Tr::tr("None"), choicesFrom(rules.options)));
}

void addRuling(RuleFields &fields, const RuleSet &rules, RulingId &ruling)
{
    if (ruling || !rules.rulings.isEmpty())
        fields.oneOf("ruling", Tr::tr("Rests on the ruling"), ruling, rulingChoices(rules));
}

} // namespace vaward
