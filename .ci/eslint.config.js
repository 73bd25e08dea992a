import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {rules: {eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error", "no-eval": "error"}},
    {
        files: ["app/web/script/*.js"],
        languageOptions: {globals: globals.browser},
        rules: {
            // The page fetches nothing, and a maker's words never become markup.
            "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"],
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({property})),
            ],
        },
    },
    // The tests hand functions to the browser.
    {files: ["tests/**/*.js"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
