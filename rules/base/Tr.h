#pragma once

#include <QCoreApplication>

namespace vaward {

/// The one translation context for text that is shown at once. Text that is stored is a Message.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Vaward)
};

/// Makes "%n unit(s)" and "%n {die|dice}" read rightly in English. Call once, before other translators.
void installEnglishPlurals();

/// "a", "a and b", "a, b and c".
QString joinedWithAnd(const QStringList &parts);
/// "a · b", without the empty parts.
QString dotted(QStringList parts);
/// ": ", as the language spaces it.
QString colon();
/// With its first letter a capital.
QString sentenceCase(QString text);
/// "a", "a or b", "a, b or c".
QString joinedWithOr(const QStringList &parts);
/// "+2", "−1", "0".
QString signedNumber(int number);

} // namespace vaward
