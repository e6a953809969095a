// The HTTP API's types, which the web app's JSDoc imports as "#api". No browser loads this file.
// `make lint` writes openapi.d.ts from the server's OpenAPI document. Everything here is derived from that.

import type { Findings, FinishedHands, RulesInForce, View, paths } from "./openapi.d.ts";

export type * from "./openapi.d.ts";

/** A hand that is over, in any game. */
export type AnyHand = FinishedHands["hands"][number];
/** One item of an All Fives hand's history. */
export type Step = View["history"][number];
/** One item of a review. */
export type Finding = Findings["findings"][number];
/** Every option of the rules, as the notation spells it: `teams: "no"`, `target: 100`. */
export type Options = RulesInForce["options"];

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The JSON that the server answers to method M on path P, such as `/api/tables/${string}/hint`. */
export type Reply<M extends Method, P extends string> =
  Operation<M, P> extends { responses: { 200: Json<infer T> } } ? T : never;

/** The JSON that the server takes with method M on path P. */
export type Body<M extends Method, P extends string> =
  Operation<M, P> extends { requestBody?: Json<infer T> } ? T : never;

/** P itself if the server has such a route. Otherwise no argument fits, so the call is a type error. */
export type Known<M extends Method, P extends string, Whole extends string = P> =
  [Operation<M, Whole>] extends [never] ? never : P;

type Json<T> = { content: { "application/json": T } };

/** The document's entry for the route that P matches. */
type Operation<M extends Method, P extends string> = {
  [Route in keyof paths]: Matches<WithoutQuery<P>, Pattern<Route>> extends true
    ? NonNullable<paths[Route][Lowercase<M>]>
    : never;
}[keyof paths];

/** Turns "/api/tables/{id}" into `/api/tables/${string}`. */
type Pattern<Route> = Route extends `${infer Head}{${string}}${infer Tail}` ? `${Head}${string}${Pattern<Tail>}` : Route;

/** `${string}` also matches slashes, so a path that goes on past the pattern has to be ruled out first. */
type Matches<P, Against extends string> = P extends `${Against}/${string}` ? false : P extends Against ? true : false;

type WithoutQuery<P> = P extends `${infer Path}?${string}` ? Path : P;
