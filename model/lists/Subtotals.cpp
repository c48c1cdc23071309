#include "model/lists/Subtotals.h"

#include "rules/base/Tr.h"

namespace vaward::lists {
namespace {

/// Whether `line` is written as a part of `head` would be, and not as its fellow.
bool mayBePartOf(const ParsedLine &line, const ParsedLine &head)
{
    const Units *units = line.first<Units>();
    if (!units || line.first<Heading>() || line.source->afterGap || line.source->body.endsWith(u':'))
        return false;
    return isSetBelow(line, head) || head.source->body.endsWith(u':')
           || (head.first<Units>()->form == CountForm::Bracketed && units->form != CountForm::Bracketed);
}

qint64 unitsIn(const ParsedLine &line)
{
    qint64 sum = 0;
    for (const Clause &clause : line.clauses) {
        if (const Units *units = std::get_if<Units>(&clause))
            sum += units->count;
    }
    return sum;
}

/// Just `count` names under "Foot (3 units)" are those units', and open no army.
void passOverNames(ParsedLines &lines, qsizetype head, int count)
{
    qsizetype end = head + 1;
    while (end < lines.size() && lines[end].clauses.size() == 1 && openingHeading(lines[end])
           && !lines[end].source->afterGap && isSetBelow(lines[end], lines[head]))
        ++end;
    for (qsizetype place = head + 1; place < end && end - head - 1 == count; ++place)
        openingHeading(lines[place])->rank = Rank::Passing;
}

} // namespace

void dropOpeningSubtotal(QList<Item> &items)
{
    if (items.size() < 2 || items.first().form == CountForm::None || !hasType(items.first().words)
        || items[1].lead.size() != 1)
        return;
    const Token mark = items[1].lead.first();
    qint64 sum = 0;
    for (qsizetype place = 1; place < items.size(); ++place) {
        if (!hasType(items[place].words) || (place > 1 && !items[place].lead.isEmpty()))
            return;
        sum += items[place].count;
    }
    if (sum == items.first().count
        && (mark.is(Token::Kind::Colon) || (mark.is(Token::Kind::Dash) && items.size() > 2))) {
        items[1].lead = items.first().lead;
        items.removeFirst();
    }
}

void settleSubtotals(ParsedLines &lines)
{
    for (qsizetype place = 0; place + 1 < lines.size(); ++place) {
        ParsedLine &head = lines[place];
        const Units *whole = head.first<Units>();
        if (!whole || head.clauses.size() != 1 || whole->form == CountForm::None
            || head.source->body.isEmpty())
            continue;
        passOverNames(lines, place, whole->count);
        qsizetype end = place + 1;
        qint64 sum = 0;
        for (; end < lines.size() && mayBePartOf(lines[end], head); ++end)
            sum += unitsIn(lines[end]);
        if (sum == 0)
            continue;
        if (sum == whole->count)
            head.clauses = {Heading{.rank = Rank::Passing}};
        else if (head.source->body.endsWith(u':')
                 || (whole->form == CountForm::Bracketed && isSetBelow(lines[place + 1], head)))
            head.clauses = {Doubt{Tr::tr("It is not clear what “%1” counts.").arg(whole->count)}};
        place = end - 1;
    }
}

} // namespace vaward::lists
