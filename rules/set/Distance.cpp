#include "rules/set/Distance.h"

#include "rules/base/Limits.h"
#include "rules/base/Tr.h"
#include "rules/set/RuleSetSchema.h"

#include <QRegularExpression>

#include <cmath>

namespace vaward {
namespace {

double converted(double distance, const Scale &scale, const DistanceStyle &style)
{
    const DistanceUnit unit = style.unit.value_or(scale.unit);
    const double bases = style.baseMillimetres.value_or(scale.baseMillimetres) / scale.baseMillimetres;
    return distance * millimetresIn(scale.unit, scale) / millimetresIn(unit, scale)
           * (unit == DistanceUnit::Lengths ? 1 : bases);
}

/// To the nearest half, which is as fine as anyone measures.
QString inHalves(double number)
{
    const long halves = std::max(std::lround(std::abs(number) * 2), number == 0 ? 0L : 1L);
    const QString whole = halves == 1 ? QString() : QString::number(halves / 2);
    return (number < 0 ? "−" : "") + whole + (halves % 2 == 1 ? "½" : "");
}

} // namespace

double millimetresIn(DistanceUnit unit, const Scale &scale)
{
    if (unit == DistanceUnit::Lengths)
        return scale.lengthMillimetres;
    return unit == DistanceUnit::Inches ? 25.4 : 10;
}

double convertedDistance(double distance, const Scale &from, const Scale &to)
{
    if (distance == 0)
        return 0;
    const double exact = std::abs(distance) * millimetresIn(from.unit, from) / millimetresIn(to.unit, to);
    return std::copysign(std::clamp(std::round(exact * 2) / 2, 0.5, double(limits::distance)), distance);
}

QString distanceText(double distance, const Scale &scale, const DistanceStyle &style)
{
    const QString number = inHalves(converted(distance, scale, style));
    switch (style.unit.value_or(scale.unit)) {
    case DistanceUnit::Inches:
        return number + '"';
    case DistanceUnit::Centimetres:
        return Tr::tr("%1 cm").arg(number);
    case DistanceUnit::Lengths:
        break;
    }
    return Tr::tr("%1 L", "lengths").arg(number);
}

Message distanceMessage(double distance, const Scale &scale)
{
    const QStringList figures{QString::number(distance), json::nameOf(scale.unit),
                              QString::number(scale.baseMillimetres),
                              QString::number(scale.lengthMillimetres)};
    return {.kind = Message::Kind::Distance,
            .key = figures.join(' '),
            .arguments = {Message::verbatim(distanceText(distance, scale))}};
}

Message measuredIn(Message message, const DistanceStyle &style)
{
    if (message.kind != Message::Kind::Distance) {
        message.arguments = measuredIn(std::move(message.arguments), style);
        return message;
    }
    const QStringList figures = message.key.split(' ');
    const double distance = figures.first().toDouble();
    const Result<Scale> scale =
        json::read<Scale>(QJsonObject{{"unit", figures.value(1)},
                                      {"baseMillimetres", figures.value(2).toDouble()},
                                      {"lengthMillimetres", figures.value(3).toDouble()}});
    return scale && std::isfinite(distance) ? Message::verbatim(distanceText(distance, *scale, style))
                                            : message;
}

QList<Message> measuredIn(QList<Message> messages, const DistanceStyle &style)
{
    for (Message &message : messages)
        message = measuredIn(std::move(message), style);
    return messages;
}

QString proseText(const RuleText &text, const Scale &scale, const DistanceStyle &style)
{
    static const QRegularExpression braces(R"(\{(\d{1,4}(?:\.\d+)?)\})");
    const QString source = text.shown();
    QString prose;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : braces.globalMatch(source)) {
        const double distance = match.captured(1).toDouble();
        const double shownNumber = converted(distance, scale, style);
        prose += source.mid(done, match.capturedStart() - done);
        prose += style.unit.value_or(scale.unit) == DistanceUnit::Lengths
                     ? Tr::tr("%1 length(s)", nullptr, shownNumber < 1.25 ? 1 : 2).arg(inHalves(shownNumber))
                     : distanceText(distance, scale, style);
        done = match.capturedEnd();
    }
    return prose + source.mid(done);
}

} // namespace vaward
