#include "model/lists/Clause.h"

#include "rules/base/Tr.h"

namespace vaward::lists {

Entry Units::namedEntry() const
{
    Entry named = entry;
    if (named.name.isEmpty())
        named.name = sentenceCase(synonym);
    return named;
}

qsizetype unitClauses(const ParsedLine &line)
{
    return std::ranges::count_if(line.clauses,
                                 [](const Clause &clause) { return std::holds_alternative<Units>(clause); });
}

bool listsTroops(const ParsedLine &line)
{
    const Doubt *doubt = line.first<Doubt>();
    return line.first<Units>() || (doubt && doubt->question);
}

Heading *openingHeading(ParsedLine &line)
{
    return line.clauses.isEmpty() ? nullptr : std::get_if<Heading>(&line.clauses.first());
}

bool isBareCount(CountForm form, const SourceLine &source)
{
    constexpr int longestLookedAt = 200;
    return form == CountForm::Bare
           || (form == CountForm::Trailing && source.body.size() <= longestLookedAt
               && !source.body.contains(u'=') && !hasRole(splitIntoTokens(source.body), WordRole::Counter));
}

bool isSetBelow(const ParsedLine &line, const ParsedLine &head)
{
    const LineLook &look = line.source->look;
    const LineLook &above = head.source->look;
    return look.indent > above.indent + 1 || (look.bulleted && !above.bulleted) || (above.bold && !look.bold);
}

bool isUncounted(const ParsedLine &line)
{
    const Units *units = line.first<Units>();
    return units && units->form == CountForm::None;
}

} // namespace vaward::lists
