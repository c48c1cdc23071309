#include "rules/base/Tr.h"

#include <QRegularExpression>
#include <QTranslator>

namespace vaward {
namespace {

/// Chooses between the forms in "unit(s)" and "{die|dice}", for texts that have no translation.
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *, const char *source, const char *, int count) const override
    {
        if (count < 0)
            return {};
        static const QRegularExpression forms(R"(\{([^{}|]*)\|([^{}|]*)\})");
        return QString::fromUtf8(source)
            .replace("(s)", count == 1 ? "" : "s")
            .replace(forms, count == 1 ? "\\1" : "\\2");
    }
};

QString joinedBy(const QStringList &parts, const QString &lastPair)
{
    if (parts.size() < 2)
        return parts.value(0);
    return lastPair.arg(parts.first(parts.size() - 1).join(", "), parts.last());
}

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

QString sentenceCase(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString colon()
{
    return Tr::tr("%1: %2").arg(QString(), QString());
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString joinedWithAnd(const QStringList &parts)
{
    return joinedBy(parts, Tr::tr("%1 and %2"));
}

QString joinedWithOr(const QStringList &parts)
{
    return joinedBy(parts, Tr::tr("%1 or %2"));
}

QString signedNumber(int number)
{
    if (number == 0)
        return "0";
    return (number > 0 ? "+" : "−") + QString::number(std::abs(number));
}

} // namespace vaward
