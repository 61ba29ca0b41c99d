package localjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Prints the classes that this JVM can start, each with words that describe it. The first argument
 * says whether any form of main is allowed, as from JDK 25 on. The others are class names. No class
 * is initialised, so none of the program's code runs.
 *
 * It is compiled with the user's flags, so it must be valid Java 7 and cause no warning.
 */
final class ListEntryPoints {
    public static void main(String[] arguments) throws ClassNotFoundException {
        boolean allowsAnyMain = Boolean.parseBoolean(arguments[0]);
        for (String name : Arrays.asList(arguments).subList(1, arguments.length)) {
            describe(Class.forName(name, false, ClassLoader.getSystemClassLoader()), allowsAnyMain);
        }
    }

    private static void describe(Class<?> type, boolean allowsAnyMain) {
        if (type.isLocalClass() || type.isAnonymousClass()) {
            return;
        }
        for (Method method : methods(type)) {
            if (isMain(method) && (isStandard(method) || allowsAnyMain && canCall(type, method))) {
                System.out.println("entry " + type.getName()
                    + (type.isMemberClass() ? " nested" : "")
                    + (Modifier.isPublic(type.getModifiers()) ? " public" : "")
                    + (method.getDeclaringClass() == type ? "" : " inherited")
                    + (isStandard(method) ? " standard" : ""));
            }
        }
    }

    /** Returns the methods of a class, with those that it inherits. */
    private static List<Method> methods(Class<?> type) {
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        return methods;
    }

    private static boolean isMain(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return method.getName().equals("main")
            && method.getReturnType() == void.class
            && !Modifier.isPrivate(method.getModifiers())
            && (parameters.length == 0 || parameters.length == 1 && parameters[0] == String[].class);
    }

    private static boolean isStandard(Method main) {
        return Modifier.isPublic(main.getModifiers())
            && Modifier.isStatic(main.getModifiers())
            && main.getParameterTypes().length == 1;
    }

    /** An instance method needs a constructor without parameters. */
    private static boolean canCall(Class<?> type, Method main) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterTypes().length == 0
                && !Modifier.isPrivate(constructor.getModifiers())
                && !Modifier.isAbstract(type.getModifiers())) {
                return true;
            }
        }
        return Modifier.isStatic(main.getModifiers());
    }
}
