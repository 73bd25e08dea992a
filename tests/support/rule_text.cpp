#include "tests/support/rule_text.h"

namespace understudy {

std::string ruleList(std::initializer_list<std::string> rules) {
    std::string list;
    for (const std::string& rule : rules)
        list += (list.empty() ? "" : ",") + rule;
    return "[" + list + "]";
}

std::string when(const std::string& trigger, const std::string& subject, const std::string& other,
                 const std::string& actions) {
    const auto group = [](const std::string& name) {
        return name.starts_with('{') ? name : '"' + name + '"';
    };
    return R"({"when": {"trigger": ")" + trigger + R"(", "subject": )" + group(subject) +
           (other.empty() ? "" : R"(, "other": )" + group(other)) + R"(}, "then": [)" + actions + "]}";
}

std::string upon(const std::string& trigger, const std::string& actions) {
    return R"({"when": )" + trigger + R"(, "then": [)" + actions + "]}";
}

std::string uponIf(const std::string& trigger, const std::string& tests, const std::string& actions) {
    return R"({"when": )" + trigger + R"(, "cases": [{"if": [)" + tests + R"(], "outcomes": [[)" + actions +
           "]]}]}";
}

std::string scoring(int points) {
    return R"({"do": "add", "counter": "score", "by": )" + std::to_string(points) + "}";
}

std::string startsGoing(const std::string& kind, const std::string& way) {
    return when("start", kind, "", R"({"do": "go", "who": "mover", "way": ")" + way + R"("})");
}

std::string bouncesOff(const std::string& kind, const std::string& other, const std::string& moreActions) {
    return when(other.empty() ? "edge" : "blocked", kind, other,
                R"({"do": "go", "who": "mover", "way": "bounce"})" +
                    (moreActions.empty() ? "" : "," + moreActions));
}

std::string moverDoes(const std::string& verb, const std::string& fields) {
    return R"({"do": ")" + verb + R"(", "who": "mover")" + (fields.empty() ? "" : ", " + fields) + "}";
}

std::string keyMakes(const std::string& key, const std::string& kind, const std::string& verb,
                     const std::string& fields) {
    return upon(R"({"trigger": "press", "key": ")" + key + R"("})",
                R"({"do": ")" + verb + R"(", "who": {"all": ")" + kind + R"("})" +
                    (fields.empty() ? "" : ", " + fields) + "}");
}

std::string onKey(const std::string& key, const std::string& kind, const std::string& verb,
                  const std::string& way) {
    return keyMakes(key, kind, verb, R"("way": ")" + way + (verb == "step" ? R"(", "cells": 1)" : R"(")"));
}

} // namespace understudy
