#pragma once

#include <QList>
#include <QString>

namespace vaward {

/// A name or text in a rule set. The built-in sets' texts are translated when shown; all else stays as typed.
struct RuleText
{
    QString source;

    QString shown() const;
    bool isEmpty() const { return source.isEmpty(); }
    bool operator==(const RuleText &) const = default;
};

/// A sentence kept as its key and arguments, so that it can be stored and read later in any language.
struct Message
{
    enum class Kind { Verbatim, Phrase, FromRules, List, Distance };

    Kind kind = Kind::Verbatim;
    /// The untranslated phrase, which is its key; a player's own text; a list's separator; or a
    /// distance's figures, whose argument is its text in the rules' own unit.
    QString key;
    int count = -1;
    QList<Message> arguments;

    /// Named as Qt's, so that lupdate collects the phrase.
    static Message tr(const char *phrase, const char *unused = nullptr, int count = -1);
    static Message verbatim(const QString &text);
    static Message of(const RuleText &text);
    static Message list(const QList<Message> &parts, const QString &separator = ", ");

    /// Fills the next of %1 to %9. An argument's own percent signs stay as they are.
    Message arg(const Message &argument) const;
    Message arg(const QString &text) const { return arg(verbatim(text)); }
    Message arg(const RuleText &text) const { return arg(of(text)); }
    Message arg(int number) const { return arg(QString::number(number)); }

    QString shown() const;
    bool isEmpty() const { return key.isEmpty() && arguments.isEmpty(); }
    bool operator==(const Message &other) const;
};

QStringList shown(const QList<Message> &messages);

} // namespace vaward
