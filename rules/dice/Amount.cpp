#include "rules/dice/Amount.h"

#include <QRegularExpression>

namespace vaward {

std::optional<Amount> Amount::parse(const QString &text)
{
    static const QRegularExpression form(R"(^(?:([1-9]\d?)?d([236])([+-]\d{1,3})?|(\d{1,3}))$)");
    const QRegularExpressionMatch match = form.match(text.toLower().remove(' ').replace("−", "-"));
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(4))
        return Amount{.plus = match.captured(4).toInt()};
    return Amount{std::max(1, match.captured(1).toInt()), match.captured(2).toInt(),
                  match.captured(3).toInt()};
}

QString Amount::text() const
{
    if (dice == 0)
        return QString::number(plus);
    return (dice > 1 ? QString::number(dice) : QString()) + 'd' + QString::number(sides)
           + (plus == 0 ? QString() : QString::asprintf("%+d", plus));
}

int Amount::roll(Dice &source, Role role) const
{
    int total = plus;
    for (int die = 0; die < dice; ++die)
        total += asSmallerDie(source.face(Roll::Purpose::Amount, role), sides);
    return std::max(0, total);
}

} // namespace vaward
