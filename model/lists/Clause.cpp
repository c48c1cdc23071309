#include "model/lists/Clause.h"

namespace vaward::lists {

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

bool isUncounted(const ParsedLine &line)
{
    const Units *units = line.first<Units>();
    return units && units->form == CountForm::None;
}

} // namespace vaward::lists
