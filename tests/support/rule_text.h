#pragma once

#include <initializer_list>
#include <string>

// Rules, as the file format spells them.
namespace understudy {

std::string ruleList(std::initializer_list<std::string> rules);
std::string when(const std::string& trigger, const std::string& subject, const std::string& other,
                 const std::string& actions);
/// `trigger` is a whole JSON object.
std::string upon(const std::string& trigger, const std::string& actions);
/// A rule of one case, which is played if the tests hold.
std::string uponIf(const std::string& trigger, const std::string& tests, const std::string& actions);
std::string scoring(int points);
std::string startsGoing(const std::string& kind, const std::string& way);
std::string bouncesOff(const std::string& kind, const std::string& other,
                       const std::string& moreActions = {});
/// `fields` are the action's own, if it has any.
std::string moverDoes(const std::string& verb, const std::string& fields = {});
std::string keyMakes(const std::string& key, const std::string& kind, const std::string& verb,
                     const std::string& fields = {});
/// `verb` is "step", "go" or "steer".
std::string onKey(const std::string& key, const std::string& kind, const std::string& verb,
                  const std::string& way);

} // namespace understudy
